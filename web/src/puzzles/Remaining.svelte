<!-- @component The ranks that Blue's hidden pieces share. With `all`, the player must subtract the shown ones. -->
<script lang="ts">
  import type { View } from '../api/types';
  import Piece from '../board/Piece.svelte';
  import { rankLabel } from '../board/words';
  import { t } from './messages';

  let { view, all }: { view: View; all: boolean } = $props();

  const id = $props.id();
  const counts = $derived(
    view.graveyard.blue.flatMap(({ rank, total, lost }) => {
      const shown = view.pieces.filter((piece) => piece.side === 'blue' && piece.rank === rank);
      const count = total - lost - (all ? 0 : shown.length);
      return count > 0 ? [{ rank, count }] : [];
    }),
  );
</script>

<div class="remaining small" data-testid="remaining" data-sample>
  <p {id} class="muted">{t(all ? 'remaining.all' : 'remaining.hidden')}</p>
  <ul class="plain-list" aria-labelledby={id}>
    {#each counts as { rank, count } (rank)}
      <li title={rankLabel(rank)}>
        <Piece side="blue" {rank} size="var(--piece)" />
        <span class="visually-hidden">{rankLabel(rank)}</span>
        {#if count > 1}<b>×{count}</b>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .remaining {
    --piece: 1.65rem;
    min-height: var(--piece);
  }

  .remaining,
  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 0.4rem;
  }

  li {
    position: relative;
    gap: 1px;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .remaining {
      --piece: 2.3rem;
    }

    p {
      flex-basis: 100%;
    }
  }
</style>
