<script lang="ts">
  import Armchair from '~icons/lucide/armchair';
  import Globe from '~icons/lucide/globe';
  import { shownName } from '../api/names';
  import type { TournamentSummary } from '../api/tournament-types';
  import LinkRow from './LinkRow.svelte';
  import { t } from './messages';
  import { describeEvent, describeKind } from './words';

  let { events }: { events: readonly TournamentSummary[] } = $props();

  function roleIn({ is_organiser, me }: TournamentSummary): string | undefined {
    if (is_organiser) return t('list.organising');
    return me === null ? undefined : t('list.playing');
  }
</script>

<ul class="plain-list">
  {#each events as event (event.id)}
    <LinkRow
      href="/tournaments/{event.id}"
      icon={event.play === 'online' ? Globe : Armchair}
      title={shownName(event.name)}
      tag={roleIn(event)}
      details={[describeEvent(event), describeKind(event)]}
    />
  {/each}
</ul>
