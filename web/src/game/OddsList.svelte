<!-- @component The pieces that each side leaves out, which both players know. -->
<script lang="ts">
  import type { BySide } from '../api/types';
  import Piece from '../board/Piece.svelte';
  import type { Rank } from '../board/types';
  import { sideName } from '../board/words';
  import { t } from './messages';
  import { describeLeftOut } from './terms';

  let { odds }: { odds: BySide<Rank[]> } = $props();
</script>

{#each (['red', 'blue'] as const).filter((side) => odds[side].length > 0) as side (side)}
  <p class="small" data-sample data-testid="odds-{side}">
    <strong>{t('odds.side', { side: sideName(side) })}</strong>
    <span class="visually-hidden">{describeLeftOut(odds[side])}</span>
    {#each new Set(odds[side]) as rank (rank)}
      {const ranks = $derived(odds[side].filter((other) => other === rank))}
      <span class="rank" aria-hidden="true" title={describeLeftOut(ranks)}>
        <Piece {side} {rank} size="1.8rem" />{#if ranks.length > 1}×{ranks.length}{/if}
      </span>
    {/each}
  </p>
{/each}

<style>
  p {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.35rem;
  }

  .rank {
    display: flex;
    align-items: center;
    font-weight: 650;
  }
</style>
