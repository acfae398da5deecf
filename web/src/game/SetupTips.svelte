<script lang="ts">
  import Piece from '../board/Piece.svelte';
  import type { Side } from '../board/types';
  import { t } from './messages';

  let { side }: { side: Side } = $props();
</script>

<section class="card stack" data-sample>
  <h2 class="eyebrow">{t('tips')}</h2>
  <ul class="plain-list stack small">
    {#each ['F', 'B', '2', '3', '1'] as const as rank (rank)}
      <li><Piece {side} {rank} size="2.5rem" />{t(`tips.${rank}`)}</li>
    {/each}
  </ul>
</section>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.3;
  }
</style>
