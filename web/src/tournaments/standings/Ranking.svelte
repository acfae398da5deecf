<!-- @component Points and tie-breaks, with a word on what decided each tie. -->
<script lang="ts">
  import { shownName } from '../../api/names';
  import type { Standing } from '../../api/tournament-types';
  import { t } from '../messages';
  import { formatPoints } from '../words';
  import Table from './Table.svelte';
  import { tieBreakOver } from './ties';

  let { standings, me }: { standings: readonly Standing[]; me: number | null } = $props();
</script>

<Table label={t('tab.standings')}>
  {#snippet head()}
    <th scope="col" aria-label={t('place')}>#</th>
    {#each ['name', 'points', 'median', 'buchholz'] as const as column (column)}
      <th scope="col">{t(column)}</th>
    {/each}
  {/snippet}
  {#each standings as standing, index (standing.player)}
    {const decider = $derived(tieBreakOver(standing, standings.at(index + 1)))}
    <tr aria-current={standing.player === me || undefined}>
      <td>{standing.rank}</td>
      <th scope="row">
        {shownName(standing.name)}
        {#if standing.withdrawn}<small class="muted">{t('attendance.withdrawn')}</small>{/if}
        {#if decider}<small class="muted screen-only">{t(`ahead.${decider}`)}</small>{/if}
      </th>
      <td><strong>{formatPoints(standing.points)}</strong></td>
      {#each ['median', 'buchholz'] as const as column (column)}
        <td class={decider === column ? 'decides' : 'muted'}>{formatPoints(standing[column])}</td>
      {/each}
    </tr>
  {/each}
</Table>

<style>
  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }

  .decides {
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
</style>
