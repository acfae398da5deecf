<script lang="ts">
  import type { TournamentView } from '../../api/tournament-types';
  import Choice from '../../ui/Choice.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Exports from '../Exports.svelte';
  import { t } from '../messages';
  import { describeStandings } from '../words';
  import CrossTable from './CrossTable.svelte';
  import Ranking from './Ranking.svelte';

  let { view, me }: { view: TournamentView; me: number | null } = $props();

  let crossed = $state(false);
</script>

<section class="card stack">
  {#if view.round === 0}
    <p class="muted">{t('standings.none')}</p>
  {:else}
    <div class="row top">
      <h2>{describeStandings(view)}</h2>
      <div class="screen-only">
        <Choice
          label={t('standings.show')}
          hideLabel
          bind:value={crossed}
          options={[
            { value: false, label: t('standings.ranking') },
            { value: true, label: t('standings.cross') },
          ]}
        />
      </div>
    </div>
    {#if crossed}<CrossTable {view} {me} />{:else}<Ranking standings={view.standings} {me} />{/if}
    <div class="stack screen-only">
      <Disclosure label={t('ties')} summary={t('ties.order')}>
        {#each ['buchholz', 'median', 'encounter', 'unplayed'] as const as topic (topic)}
          <p class="small">{t(`ties.${topic}`)}</p>
        {/each}
      </Disclosure>
      <div class="row"><Exports csv="/tournaments/{view.id}/standings" /></div>
    </div>
  {/if}
</section>

<style>
  section {
    padding-inline: clamp(0.75rem, 2.2vw, 1rem);
  }

  .top {
    justify-content: space-between;
  }

  h2 {
    flex: 999 1 auto;
  }

  .top div {
    flex: 1 1 15rem;
  }
</style>
