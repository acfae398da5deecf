<!-- @component The pieces that one player leaves out: tap one of the army to add it, and tap it again below to take it back. -->
<script lang="ts">
  import Undo from '~icons/lucide/undo-2';
  import Piece from '../board/Piece.svelte';
  import RankPicker from '../board/RankPicker.svelte';
  import { ARMIES, RANKS } from '../board/ranks';
  import type { Rank, Side, Variant } from '../board/types';
  import { rankLabel } from '../board/words';
  import { describeLeftOut } from '../game/terms';
  import { fitOdds } from '../setup/odds';
  import { EMPTY_SETUP, unplaced } from '../setup/setup';
  import { announce, toast } from '../ui/notify.svelte';
  import { t } from './messages';

  interface Props {
    label: string;
    side: Side;
    variant: Variant;
    leftOut: Rank[];
  }

  let { label, side, variant, leftOut = $bindable() }: Props = $props();

  let box: HTMLElement;

  const offered = $derived(RANKS.filter((rank) => rank !== 'F' && ARMIES[variant][rank]));
  const staying = $derived(unplaced(EMPTY_SETUP, variant, leftOut));

  function change(ranks: Rank[]): void {
    leftOut = ranks;
    announce(`${label}: ${ranks.length > 0 ? describeLeftOut(ranks) : t('odds.none')}`);
  }

  function leave(rank: Rank): void {
    const more = fitOdds([...leftOut, rank], variant);
    if (more.length > leftOut.length) change(more);
    else if (staying.includes(rank)) toast(t('odds.last'), 'warning');
  }

  function restore(rank: Rank): void {
    change(leftOut.toSpliced(leftOut.indexOf(rank), 1));
    if (!leftOut.includes(rank)) box.querySelectorAll('button')[offered.indexOf(rank)].focus();
  }
</script>

<div class="stack" bind:this={box}>
  <p class="eyebrow" aria-hidden="true">{label}</p>
  <RankPicker {label} {side} {offered} ranks={staying} onchoose={leave} />
  <div class="row bench">
    {#each new Set(leftOut) as rank (rank)}
      {const count = $derived(leftOut.filter((other) => other === rank).length)}
      <button
        type="button"
        aria-label={t('odds.restore', { rank: rankLabel(rank), count })}
        onclick={() => restore(rank)}
      >
        <Piece {side} {rank} size="1.8rem" />
        {#if count > 1}×{count}{/if}
        <Undo width="1em" height="1em" />
      </button>
    {:else}
      <span class="muted small">{t('odds.none')}</span>
    {/each}
  </div>
</div>

<style>
  .stack {
    --gap: var(--space-1);
  }

  .bench {
    gap: var(--space-1);
    min-height: 3rem;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  span {
    padding-inline: var(--space-2);
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 2.5rem;
    padding: 0 var(--space-2) 0 var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 650;
    cursor: pointer;
    touch-action: manipulation;
  }
</style>
