<!-- @component The club's tournaments and seasons. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Calendar from '~icons/lucide/calendar-range';
  import Plus from '~icons/lucide/plus';
  import { member } from '../account/session.svelte';
  import SignInPrompt from '../account/SignInPrompt.svelte';
  import { shownName } from '../api/names';
  import { isStatic } from '../api/site';
  import type { SeasonList, TournamentList } from '../api/tournament-types';
  import ClubPage from '../club/ClubPage.svelte';
  import Button from '../ui/Button.svelte';
  import Columns from './Columns.svelte';
  import EventList from './EventList.svelte';
  import LinkRow from './LinkRow.svelte';
  import { t } from './messages';
  import MorePages from './MorePages.svelte';
  import { distinct, Pages } from './pages.svelte';
  import SeasonDialog from './seasons/SeasonDialog.svelte';

  const eventPages = new Pages<TournamentList>('/tournaments', 'offset');
  const seasonPages = new Pages<SeasonList>('/seasons', 'offset');
  let makingSeason = $state(false);

  const events = $derived(distinct(eventPages.loaded.flatMap((page) => page.tournaments)));
  const seasons = $derived(distinct(seasonPages.loaded.flatMap((page) => page.seasons)));
  const mayOrganise = $derived(eventPages.loaded[0]?.may_organise);
  const current = $derived(events.filter(({ phase }) => phase !== 'finished'));
  const past = $derived(events.filter(({ phase }) => phase === 'finished'));

  if (!isStatic) onMount(() => [eventPages, seasonPages].forEach((pages) => pages.first()));
</script>

<ClubPage title={t('list.title')} lead={t('list.lead')}>
  {#snippet actions()}
    {#if mayOrganise}<Button kind="primary" icon={Plus} href="/tournaments/new">{t('new')}</Button>{/if}
  {/snippet}
  <Columns>
    {#if eventPages.loaded.length > 0}
      <section class="card stack">
        <h2>{t('list.current')}</h2>
        {#if current.length > 0}<EventList events={current} />{:else}<p class="muted">
            {t('list.none')}
          </p>{/if}
      </section>
    {/if}
    {#if past.length > 0}
      <section class="card stack">
        <h2>{t('list.past')}</h2>
        <EventList events={past} />
      </section>
    {/if}
    <MorePages pages={eventPages} />

    {#snippet after()}
      {#if !member()}<SignInPrompt text={t('new.sign-in')} />{/if}
      {#if seasons.length > 0 || mayOrganise}
        <section class="card stack">
          <h2>{t('seasons')}</h2>
          {#if seasons.length > 0}
            <ul class="plain-list">
              {#each seasons as { id, name, organiser } (id)}
                <LinkRow
                  href="/seasons/{id}"
                  icon={Calendar}
                  title={shownName(name)}
                  details={[shownName(organiser)]}
                />
              {/each}
            </ul>
          {:else}
            <p class="muted small">{t('seasons.help')}</p>
          {/if}
          <MorePages pages={seasonPages} />
          {#if mayOrganise}<Button icon={Plus} onclick={() => (makingSeason = true)}>
              {t('season.new')}
            </Button>{/if}
        </section>
      {/if}
    {/snippet}
  </Columns>
</ClubPage>

{#if makingSeason}<SeasonDialog onclose={() => (makingSeason = false)} />{/if}
