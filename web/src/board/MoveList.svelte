<!-- @component The moves, two to a line, with the ranks that fights showed. It fills the height it is given. -->
<script lang="ts">
  import Swords from '~icons/lucide/swords';
  import type { PlayedMove } from '../api/types';
  import { t } from './messages';
  import { numeral } from './ranks';
  import { fightOf, opponentOf } from './types';
  import { describeFight } from './words';

  interface Props {
    moves: readonly PlayedMove[];
    /** The ply to mark and keep in sight, counted from 1. */
    current?: number;
    /** Lists only so many of the latest plies. */
    last?: number;
    onpick?: (ply: number) => void;
  }

  let { moves, current, last = Infinity, onpick }: Props = $props();
  let scroller: HTMLElement;

  const marked = $derived(current ?? moves.length);
  /** Red's moves stand on the left, so a game that Blue opens begins with a gap. */
  const gap = $derived(moves[0]?.side === 'blue' ? 1 : 0);
  const firstPly = $derived(Math.max(1, moves.length - last + 1));
  const firstLine = $derived(lineOf(firstPly));
  const lineCount = $derived(moves.length === 0 ? 0 : lineOf(moves.length) - firstLine + 1);

  function lineOf(ply: number): number {
    return Math.ceil((ply + gap) / 2);
  }

  $effect(() => {
    const line = scroller.querySelector<HTMLElement>(`li:nth-child(${lineOf(marked) - firstLine + 1})`);
    scroller.scrollTop = line ? line.offsetTop - scroller.clientHeight / 2 : 0;
  });
</script>

{#snippet text(played: PlayedMove)}
  {const fight = $derived(fightOf(played))}
  {played.move}
  {#if fight}
    <span class="fight" aria-hidden="true" title={describeFight(fight)}>
      <b class={[fight.side, { lost: fight.winner !== 'attacker' }]}>{numeral(fight.attacker)}</b>
      <b class={[opponentOf(fight.side), { lost: fight.winner !== 'defender' }]}>{numeral(fight.defender)}</b>
    </span>
    <span class="visually-hidden">{describeFight(fight)}</span>
  {:else if played.fight}
    <Swords width="1em" height="1em" /><span class="visually-hidden">{t('moves.fight')}</span>
  {/if}
{/snippet}

<div class="card list">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section bind:this={scroller} tabindex="0" aria-label={t('moves')}>
    {#if moves.length === 0}<p class="muted">{t('moves.none')}</p>{/if}
    <ol class="plain-list">
      {#each { length: lineCount }, index}
        {const line = $derived(firstLine + index)}
        <li>
          <span class="muted">{line}</span>
          {#each [2 * line - 1 - gap, 2 * line - gap] as ply, half (half)}
            {const played = $derived(ply < firstPly ? undefined : moves[ply - 1])}
            {const here = $derived(ply === marked ? 'step' : undefined)}
            {#if !played}
              <span></span>
            {:else if onpick}
              <button class="ply" tabindex="-1" aria-current={here} onclick={() => onpick(ply)}>
                {@render text(played)}
              </button>
            {:else}
              <span class="ply" aria-current={here}>{@render text(played)}</span>
            {/if}
          {/each}
        </li>
      {/each}
    </ol>
  </section>
</div>

<style>
  .list {
    position: relative;
    flex: 1;
    min-height: 7.5rem;
  }

  section {
    position: absolute;
    inset: 0;
    padding: var(--space-2);
    overflow: hidden auto;
    border-radius: inherit;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    scrollbar-width: thin;
  }

  p {
    padding: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: 1.9rem 1fr 1fr;
    align-items: center;
    padding-left: var(--space-1);
  }

  .ply {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.35rem;
    min-height: 1.7rem;
    padding: 0 0.4rem;
    border: 0;
    border-radius: 6px;
    background: none;
    white-space: nowrap;
  }

  button:hover {
    background: var(--sunken);
    cursor: pointer;
  }

  .ply[aria-current] {
    background: var(--accent-soft);
    font-weight: 700;
  }

  .fight {
    display: flex;
    gap: 2px;
  }

  b {
    min-width: 1.3rem;
    border: 1px solid var(--side);
    border-radius: 6px;
    background: var(--side);
    color: var(--surface);
    font-size: 0.75rem;
    line-height: 1.15rem;
    text-align: center;
  }

  .red {
    --side: var(--red);
  }

  .blue {
    --side: var(--blue);
    border-radius: 1px;
  }

  .lost {
    border-style: dashed;
    background: none;
    color: var(--side);
  }
</style>
