<!-- @component One side's winning chance and best moves. Its size stays while the computer thinks. -->
<script lang="ts">
  import type { Advice } from '../api/types';
  import { endsOf } from '../board/geometry';
  import Piece from '../board/Piece.svelte';
  import type { BoardPiece, Move, Side } from '../board/types';
  import { rankLabel, sideName } from '../board/words';
  import { percent } from '../i18n/format';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Failure from '../ui/Failure.svelte';
  import { announce } from '../ui/notify.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Asker } from './asker.svelte';
  import { t } from './messages';

  const PLACES = 3;

  interface Props {
    on: boolean;
    side: Side;
    asker: Asker<Advice>;
    pieces: readonly BoardPiece[];
    /** The place in the list of the move to draw on the board. */
    pointed: number;
    onplay: (move: Move) => void;
  }

  let { on = $bindable(), side, asker, pieces, pointed = $bindable(), onplay }: Props = $props();

  let played = $state(0);

  const advice = $derived(asker.reply);
  const heading = $derived(
    t(advice?.to_move === false ? 'advice.waiting' : 'advice.moves', { side: sideName(side) }),
  );
  const chance = $derived(
    advice && t('advice.chance', { side: sideName(side), chance: percent(advice.win_chance) }),
  );

  function choose(place: number): void {
    pointed = place;
    const move = advice?.moves[place]?.move;
    if (!move || !advice.to_move) return;
    played++;
    onplay(move);
  }

  /** The reply to a move appears where that move was. */
  function steady(list: HTMLElement): (() => void) | void {
    if (played > 0) return ignoreSecondTap(list);
  }

  $effect(() => {
    const best = advice?.moves[0];
    pointed = 0;
    if (best) announce(`${chance}. ${heading}: ${best.move}.`);
  });
</script>

<section class="card stack" style:--side="var(--{side})" data-testid="advice">
  {#if on && asker.error}
    <Failure error={asker.error} onretry={() => asker.retry()} />
  {:else if on}
    <p class="chance small">
      {#if advice}<strong>{chance}</strong>{:else}<Spinner /><span class="muted">
          {t('advice.thinking')}
        </span>{/if}
    </p>
    <div class="meter"><div style:width="{100 * (advice?.win_chance ?? 0)}%"></div></div>
    <h2 class="eyebrow">{heading}</h2>
    <div class="moves" aria-busy={!advice} {@attach steady}>
      {#each { length: PLACES }, place}
        {const advised = $derived(advice?.moves[place])}
        {const rank = $derived(
          advised && pieces.find(({ square }) => square === endsOf(advised.move)[0])?.rank,
        )}
        <button
          class={{ pointed: advised && place === pointed }}
          aria-disabled={!advised}
          aria-label={advised && rank
            ? `${advised.move}, ${rankLabel(rank)}, ${percent(advised.win_chance)}`
            : t('advice.none')}
          onclick={() => choose(place)}
          onfocus={() => advised && (pointed = place)}
          onpointermove={() => advised && (pointed = place)}
        >
          {#if advised}
            {#if rank}<Piece {side} {rank} size="1.7rem" />{/if}
            <span><strong>{advised.move}</strong> {percent(advised.win_chance)}</span>
          {/if}
        </button>
      {/each}
    </div>
  {/if}
  <Toggle label={t('advice')} help={t('advice.help', { side: sideName(side) })} bind:checked={on} />
</section>

<style>
  section {
    --gap: 0.3rem;
    padding: var(--space-2) var(--space-3);
    line-height: 1.2;
  }

  .chance {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 1.25rem;
  }

  .meter {
    height: 0.5rem;
    margin-bottom: var(--space-1);
    overflow: hidden;
    border-radius: 1rem;
    background: var(--sunken);
    forced-color-adjust: none;
  }

  .meter div {
    height: 100%;
    border-radius: inherit;
    background: var(--side);
    transition: width 0.3s var(--ease);
  }

  .moves {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
    margin-bottom: var(--space-1);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    height: 2.75rem;
    padding: 0 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    text-align: start;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }

  button strong {
    display: block;
    font-size: var(--text-s);
  }

  .pointed {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  button[aria-disabled='true'] {
    border-style: dashed;
    background: none;
    cursor: default;
  }
</style>
