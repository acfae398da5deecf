<!-- @component The route of one tournament. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shownName } from '../api/names';
  import ClubPage from '../club/ClubPage.svelte';
  import Failure from '../ui/Failure.svelte';
  import Event from './event/Event.svelte';
  import { followTournament } from './follow';
  import { t } from './messages';
  import { describeEvent } from './words';

  let { id }: { id: string } = $props();

  const feed = followTournament(untrack(() => id));
  const view = $derived(feed.view);
</script>

<ClubPage title={view ? shownName(view.name) : t('tournament')} lead={view && describeEvent(view)}>
  {#if view}<Event {feed} {view} />{:else}<Failure error={feed.error} />{/if}
</ClubPage>
