<!-- @component One challenge: its terms, and what can be done about it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { ChallengeAction } from '../api/member-types';
  import { shownName } from '../api/names';
  import { router } from '../app/router.svelte';
  import { opponentOf } from '../board/types';
  import { sideName } from '../board/words';
  import { t as gameText } from '../game/messages';
  import { describeLeftOut, ruleChanges, summarise } from '../game/terms';
  import Button from '../ui/Button.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Failure from '../ui/Failure.svelte';
  import Tag from '../ui/Tag.svelte';
  import { Task } from '../ui/task.svelte';
  import { inbox, type Entry } from './challenges.svelte';
  import { t } from './messages';
  import { headlineOf } from './words';

  let { entry }: { entry: Entry } = $props();

  const answering = new Task();
  let chosen: ChallengeAction | undefined = $state();

  const { incoming, other, side, status, terms } = $derived(entry);
  /** When the colours are drawn by lot, the odds have the challenger as Red. */
  const own = $derived(incoming ? opponentOf(side ?? 'red') : (side ?? 'red'));
  const smallPrint = $derived([
    ...(terms.rules === 'basic' || terms.rules === 'tournament' ? [] : ruleChanges(terms.settings)),
    ...[own, opponentOf(own)].flatMap((giver) => {
      const ranks = terms.odds?.[giver] ?? [];
      const values = { name: shownName(other.name), pieces: describeLeftOut(ranks) };
      return ranks.length > 0 ? t(giver === own ? 'odds.own' : 'odds.other', values) : [];
    }),
  ]);

  function answer(action: ChallengeAction): void {
    if (answering.busy) return;
    // The card is about to go, and may lie over other buttons.
    ignoreSecondTap(document.body);
    chosen = action;
    const { id } = entry;
    void answering.run(async () => {
      await inbox.answer(entry, action);
      await tick();
      // The button that had the focus is gone.
      if (document.activeElement === document.body)
        document.querySelector('main')?.focus({ preventScroll: true });
      const game = inbox.entries.find((each) => each.id === id)?.game;
      if (game && router.url.pathname !== `/game/${game}`) await router.go(`/game/${game}`);
    });
  }
</script>

{#snippet button(action: ChallengeAction, kind?: 'primary')}
  <Button size="small" {kind} busy={answering.busy && chosen === action} onclick={() => answer(action)}>
    {gameText(action)}
  </Button>
{/snippet}

<div class="stack" data-testid="challenge" {@attach ignoreSecondTap}>
  <div>
    <p>
      <strong>{headlineOf(entry)}</strong>
      {#if other.bot}<Tag>{t('bot')}</Tag>{/if}
    </p>
    <p class="muted small">
      {summarise(terms)}{side ? ` · ${gameText('join.side', { side: sideName(own) })}` : ''}
    </p>
    {#each smallPrint as sentence (sentence)}<p class="muted small">{sentence}</p>{/each}
  </div>
  {#if status === 'open'}<Failure error={answering.error} />{/if}
  <div class="row">
    {#if status === 'accepted'}
      <Button size="small" kind="primary" href="/game/{entry.game}">{t('challenge.go')}</Button>
    {:else if incoming}
      {@render button('accept', 'primary')}{@render button('decline')}
    {:else}
      {@render button('withdraw')}
    {/if}
  </div>
</div>

<style>
  .stack {
    --gap: var(--space-2);
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
