<!-- @component Tries one setup in simulated games, and shows the score with its error. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Flask from '~icons/lucide/flask-conical';
  import Stop from '~icons/lucide/square';
  import { request } from '../../api/client';
  import type { Trial } from '../../api/coach-types';
  import { percent } from '../../i18n/format';
  import type { Setup } from '../../setup/setup';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { announce } from '../../ui/notify.svelte';
  import { Task } from '../../ui/task.svelte';
  import { t } from './messages';

  const ROUND = 50;
  /** Few, so that the score moves while it is watched; even, so that both colours get as many. */
  const GAMES_A_REQUEST = 2;
  const TIMEOUT_MS = 120_000;

  let { setup, playable }: { setup: Setup; playable: boolean } = $props();

  const playing = new Task();
  let trial: Trial | null = $state.raw(null);
  let goal = $state(0);
  let abort: AbortController | undefined;

  const done = $derived.by(() => trial?.games ?? 0);

  function score({ score, error }: Trial): string {
    return `${percent(score)} ± ${percent(error)}`;
  }

  function comparison({ low, high }: Trial): string {
    if (low > 0.5) return t('trial.better');
    return t(high < 0.5 ? 'trial.worse' : 'trial.unclear');
  }

  async function playRound(signal: AbortSignal): Promise<void> {
    while (done < goal) {
      const so_far = trial ? { wins: trial.wins, draws: trial.draws, losses: trial.losses } : undefined;
      const body = { setup, games: GAMES_A_REQUEST, so_far };
      trial = await request<Trial>('POST', '/setups/trial', { body, signal, timeout: TIMEOUT_MS });
    }
    if (trial) announce(`${score(trial)}. ${comparison(trial)}`);
  }

  function start(): void {
    const { signal } = (abort = new AbortController());
    goal = done + ROUND;
    void playing.run(() => playRound(signal).catch((error) => signal.aborted || Promise.reject(error)));
  }

  onDestroy(() => abort?.abort());
</script>

<section class="card stack small" data-testid="trial">
  <h2 class="eyebrow">{t('trial')}</h2>
  {#if trial}
    {const { wins, draws, losses, low, high } = $derived(trial)}
    <p class="score">
      <b>{score(trial)}</b> <span class="muted">{t('trial.tally', { wins, draws, losses })}</span>
    </p>
    <div class="scale" aria-hidden="true">
      <span class="range" style:left="{100 * low}%" style:right="{100 * (1 - high)}%"></span>
      <span class="even"></span>
      <span class="mean" style:left="{100 * trial.score}%"></span>
    </div>
    <p>
      <strong>{comparison(trial)}</strong>
      {t('trial.range', { low: percent(low), high: percent(high) })}
    </p>
  {:else}
    <p class="muted">{t('trial.text')}</p>
  {/if}
  <Failure error={playing.error} />
  <Button
    size="small"
    icon={playing.busy ? Stop : Flask}
    disabled={!playable}
    onclick={() => (playing.busy ? abort?.abort() : start())}
  >
    {playing.busy
      ? t('trial.stop', { done, count: goal })
      : t(trial ? 'trial.more' : 'trial.start', { count: ROUND })}
  </Button>
</section>

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
    line-height: 1.3;
  }

  .score {
    display: grid;
  }

  b {
    font: 800 1.6rem/1.15 var(--font-display);
  }

  .scale {
    position: relative;
    height: 0.7rem;
    margin: 0.2rem 0.35rem;
    border-radius: 1rem;
    background: var(--sunken);
    forced-color-adjust: none;
  }

  .scale span {
    position: absolute;
    inset-block: 0;
    border-radius: 1rem;
    transition: inset 0.3s var(--ease);
  }

  .range {
    background: color-mix(in srgb, var(--accent) 40%, transparent);
  }

  .even {
    left: 50%;
    width: 1px;
    background: var(--text);
    scale: 1 1.8;
  }

  .mean {
    width: 0.7rem;
    background: var(--accent);
    translate: -50%;
    scale: 1.3;
  }
</style>
