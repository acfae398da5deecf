<!-- @component A season's table, with a column for each of its tournaments. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import { member } from '../../account/session.svelte';
  import { request } from '../../api/client';
  import { shownName } from '../../api/names';
  import { isStatic } from '../../api/site';
  import type { SeasonView } from '../../api/tournament-types';
  import { linkTo } from '../../app/address';
  import ClubPage from '../../club/ClubPage.svelte';
  import { poll } from '../../home/poll';
  import { day } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { Task } from '../../ui/task.svelte';
  import Exports from '../Exports.svelte';
  import { t } from '../messages';
  import Table from '../standings/Table.svelte';
  import { formatPoints } from '../words';
  import SeasonDialog from './SeasonDialog.svelte';

  const REFRESH_MS = 30_000;

  let { id }: { id: string } = $props();

  const loading = new Task();
  let season: SeasonView | undefined = $state.raw();
  let managing = $state(false);

  function load(): void {
    void loading.run(async () => (season = await request<SeasonView>('GET', `/seasons/${id}`)));
  }

  function closed(): void {
    managing = false;
    load();
  }

  onMount(() => (isStatic ? undefined : poll(load, REFRESH_MS)));
</script>

<ClubPage
  title={season ? shownName(season.name) : t('season')}
  lead={season && t('season.counting', { best: season.best ?? 0 })}
>
  {#snippet actions()}
    {#if season?.is_organiser}
      <span class="screen-only">
        <Button icon={Sliders} onclick={() => (managing = true)}>{t('manage')}</Button>
      </span>
    {/if}
  {/snippet}
  <Failure error={loading.error} onretry={load} />
  {#if season}
    {const events = $derived(season.tournaments)}
    <section class="card stack">
      {#if season.standings.length > 0}
        <Table label={t('tab.standings')}>
          {#snippet head()}
            <th scope="col" aria-label={t('place')}>#</th>
            <th scope="col">{t('name')}</th>
            <th scope="col">{t('points')}</th>
            {#each events as event, index (event.id)}
              <th scope="col" aria-label={shownName(event.name)} title={shownName(event.name)}>
                {index + 1}
              </th>
            {/each}
          {/snippet}
          {#each season.standings as { rank, name, points, results }, row (row)}
            <tr aria-current={name === member()?.name || undefined}>
              <td>{rank}</td>
              <th scope="row">{shownName(name)}</th>
              <td><strong>{formatPoints(points)}</strong></td>
              {#each results as result, index (index)}
                <td class={['event', { muted: !result?.counted }]}>
                  {#if !result}
                    –
                  {:else if result.counted}
                    {formatPoints(result.points)}
                  {:else}
                    <s>{formatPoints(result.points)}</s>
                    <span class="visually-hidden">{t('season.dropped')}</span>
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </Table>
        <div class="row screen-only"><Exports csv="/seasons/{id}/standings" /></div>
      {:else}
        <p class="muted">{t('season.empty')}</p>
      {/if}
    </section>
    {#if events.length > 0}
      <section class="card stack">
        <h2>{t('list.title')}</h2>
        <ol>
          {#each events as event (event.id)}
            <li>
              <a href={linkTo(`/tournaments/${event.id}`)}>{shownName(event.name)}</a>
              <span class="muted small">{day(event.created_at)}</span>
            </li>
          {/each}
        </ol>
      </section>
    {/if}
  {/if}
</ClubPage>

{#if managing}<SeasonDialog {season} onclose={closed} />{/if}

<style>
  .event {
    min-width: 2.4rem;
  }

  ol {
    padding-left: var(--space-5);
  }

  li {
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
