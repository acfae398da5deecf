<!-- @component What one side has left of each rank. -->
<script lang="ts">
  import type { RankCount } from '../api/types';
  import { t } from './messages';
  import Piece from './Piece.svelte';
  import type { Side } from './types';
  import { rankLabel, sideName } from './words';

  let { side, counts }: { side: Side; counts: readonly RankCount[] } = $props();

  const ranks = $derived(counts.filter(({ total }) => total > 0));
  const total = $derived(ranks.reduce((sum, count) => sum + count.total, 0));
  const lost = $derived(ranks.reduce((sum, count) => sum + count.lost, 0));
</script>

<section class="card" style:--side="var(--{side})" data-testid="graveyard-{side}">
  <h2 class="eyebrow">
    <span>{sideName(side)}</span>
    <span>{t('graveyard.left', { left: total - lost, total })}</span>
  </h2>
  <ul class="plain-list">
    {#each ranks as { rank, total, lost } (rank)}
      {const label = $derived(`${rankLabel(rank)}: ${t('graveyard.left', { left: total - lost, total })}`)}
      <li class={{ gone: lost === total, whole: lost === 0 }} title={label}>
        <div><Piece {side} {rank} /></div>
        <span class="tally">
          {#each { length: total }, index}<i class={{ lost: index >= total - lost }}></i>{/each}
        </span>
        <span aria-hidden="true"><b>{total - lost}</b>/{total}</span>
        <span class="visually-hidden">{label}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    container-type: inline-size;
    padding: var(--space-3);
  }

  h2 {
    display: flex;
    justify-content: space-between;
    margin-bottom: var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
  }

  @container (min-width: 15rem) {
    ul {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }

  li {
    position: relative;
    display: grid;
    justify-items: center;
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.1;
    font-variant-numeric: tabular-nums;
  }

  li div {
    width: min(100%, clamp(2.2rem, 5.2dvh, 2.9rem));
    transition: opacity 0.4s;
  }

  .tally {
    display: flex;
    gap: 1px;
    width: 2.1rem;
    max-width: 90%;
    margin: 3px 0 1px;
  }

  i {
    flex: 1;
    height: 4px;
    border-radius: 1px;
    background: var(--side);
  }

  .lost {
    background: var(--line);
  }

  b {
    color: var(--text);
    font-size: 0.94rem;
  }

  .whole b {
    font-weight: 500;
  }

  .gone div {
    opacity: 0.3;
    filter: grayscale(1);
    scale: 0.85;
  }
</style>
