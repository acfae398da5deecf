<script lang="ts">
  import type { PastGames } from '../api/rating-types';
  import { router } from '../app/router.svelte';
  import { profileOf } from './addresses';
  import Awaited from './Awaited.svelte';
  import GameFilters from './GameFilters.svelte';
  import GameList from './GameList.svelte';
  import { Latest } from './latest.svelte';
  import { searchOf } from './search';

  let { name }: { name: string } = $props();

  const search = $derived(searchOf(router.url.searchParams));
  const found = new Latest<PastGames>(() => `${profileOf(name)}/games?${search}`);
</script>

<GameFilters />
<Awaited latest={found}>
  {#snippet children(first)}{#key first}<GameList {name} {search} {first} />{/key}{/snippet}
</Awaited>
