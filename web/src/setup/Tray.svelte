<!-- @component The pieces that still wait for a square. -->
<script lang="ts">
  import Piece from '../board/Piece.svelte';
  import type { Rank, Side } from '../board/types';
  import { rankLabel } from '../board/words';
  import { t } from './messages';

  interface Props {
    side: Side;
    waiting: Rank[];
    chosen: Rank | undefined;
    onchoose: (rank: Rank) => void;
  }

  let { side, waiting, chosen, onchoose }: Props = $props();
</script>

<div role="group" aria-label={t('tray')}>
  {#each new Set(waiting) as rank (rank)}
    {const count = $derived(waiting.filter((other) => other === rank).length)}
    <button
      aria-pressed={rank === chosen}
      aria-label={t('tray.piece', { rank: rankLabel(rank), count })}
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
    grid-template-columns: repeat(6, minmax(0, 3.4rem));
    gap: var(--space-1);
  }

  button {
    position: relative;
    padding: 3px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: none;
    cursor: pointer;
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
