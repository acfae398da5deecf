<!-- @component A button for each rank among `ranks`, with how often it occurs. -->
<script lang="ts">
  import { t } from './messages';
  import Piece from './Piece.svelte';
  import type { Rank, Side } from './types';
  import { rankLabel } from './words';

  interface Props {
    label: string;
    side: Side;
    ranks: Rank[];
    /** Ranks that keep their place when none is left. */
    offered?: readonly Rank[];
    chosen?: Rank;
    onchoose: (rank: Rank) => void;
  }

  let { label, side, ranks, offered, chosen, onchoose }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each offered ?? new Set(ranks) as rank (rank)}
    {const count = $derived(ranks.filter((other) => other === rank).length)}
    <button
      type="button"
      class={{ spent: count === 0 }}
      aria-pressed={chosen && rank === chosen}
      aria-label={t('picker.rank', { rank: rankLabel(rank), count })}
      onclick={() => onchoose(rank)}
    >
      <Piece {side} {rank} />
      <span data-count={count}></span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    /* Six to a row, unless that makes the pieces too small to read. */
    grid-template-columns: repeat(auto-fill, minmax(max(2.5rem, 14.3%), 1fr));
    max-width: 26rem;
    gap: var(--space-1);
  }

  button {
    position: relative;
    padding: 3px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: none;
    cursor: pointer;
    touch-action: manipulation;
  }

  .spent > :global(*) {
    opacity: 0.3;
  }

  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  span::after {
    content: attr(data-count);
    position: absolute;
    top: -2px;
    right: -2px;
    width: 1.15rem;
    border-radius: 50%;
    background: var(--text);
    color: var(--surface);
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.15rem;
  }
</style>
