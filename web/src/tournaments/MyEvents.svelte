<!-- @component The unfinished tournaments that the member plays in or organises. Without any, it takes no room. -->
<script lang="ts">
  import type { TournamentList } from '../api/tournament-types';
  import { Latest } from '../club/latest.svelte';
  import EventList from './EventList.svelte';
  import { t } from './messages';

  const latest = new Latest<TournamentList>(() => '/tournaments?mine=true');

  const events = $derived(latest.reply?.tournaments.filter(({ phase }) => phase !== 'finished') ?? []);
</script>

{#if events.length > 0}
  <section class="card stack">
    <h2>{t('list.mine')}</h2>
    <EventList {events} />
  </section>
{/if}
