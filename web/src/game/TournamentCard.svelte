<!-- @component Fetches what a tournament adds to a game, which other games never need. -->
<script lang="ts">
  import type { View } from '../api/types';

  let { view }: { view: View } = $props();
</script>

{#if view.tournament}
  {#await import('../tournaments/GameCard.svelte') then { default: GameCard }}
    <GameCard game={view} place={view.tournament} />
  {:catch}
    <!-- The game can be played without it. -->
  {/await}
{/if}
