<!-- @component The pieces of an army, with how many there are of each. -->
<script lang="ts">
  import Piece from '../board/Piece.svelte';
  import { ARMIES, RANKS } from '../board/ranks';
  import type { Variant } from '../board/types';
  import { rankLabel } from '../board/words';

  let { variant }: { variant: Variant } = $props();
</script>

<ul class="plain-list">
  {#each RANKS.filter((rank) => ARMIES[variant][rank]) as rank (rank)}
    <li title={rankLabel(rank)}>
      <Piece side="red" {rank} />
      <span class="visually-hidden">{rankLabel(rank)}</span>
      ×{ARMIES[variant][rank]}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, clamp(2.3rem, 9vw, 3.1rem));
    gap: var(--space-2) clamp(0.2rem, 1vw, 0.5rem);
  }

  li {
    position: relative;
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-s);
    font-weight: 700;
    text-align: center;
  }
</style>
