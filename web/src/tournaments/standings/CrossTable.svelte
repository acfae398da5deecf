<!-- @component Every game of every player: by round, or in a round robin by opponent. -->
<script lang="ts">
  import { shownName } from '../../api/names';
  import type { RoundResult, TournamentView } from '../../api/tournament-types';
  import { sideName } from '../../board/words';
  import { t } from '../messages';
  import { formatPoints } from '../words';
  import Table from './Table.svelte';

  interface Column {
    heading: string;
    label: string;
    /** The player whose own row crosses it. */
    player?: number;
    holds: (result: RoundResult, index: number) => boolean;
  }

  let { view, me }: { view: TournamentView; me: number | null } = $props();

  const { standings } = $derived(view);
  const byOpponent = $derived(view.system === 'round-robin');
  /** Places can be shared, so opponents go by the number of their row. */
  const rows = $derived(
    new Map(standings.map(({ player, name }, index) => [player, { name, row: index + 1 }])),
  );

  const columns: Column[] = $derived.by(() => {
    if (!byOpponent) {
      return Array.from({ length: view.round }, (_, at) => ({
        heading: t('round.short', { round: at + 1 }),
        label: t('round', { round: at + 1 }),
        holds: (_, index) => index === at,
      }));
    }
    const unplayed = ({ opponent, points }: RoundResult): boolean => opponent === null && points > 0;
    const opponents: Column[] = standings.map(({ player, name }, index) => ({
      heading: String(index + 1),
      label: shownName(name),
      player,
      holds: ({ opponent }) => opponent === player,
    }));
    const anyBye = standings.some(({ results }) => results.some(unplayed));
    return anyBye ? [...opponents, { heading: t('bye'), label: t('bye'), holds: unplayed }] : opponents;
  });

  function describe({ outcome, points, opponent, side }: RoundResult): string {
    const name = opponent === null ? undefined : rows.get(opponent)?.name;
    const against = name && side && t('cross.against', { name: shownName(name), side: sideName(side) });
    const score = outcome !== 'pending' && t('cross.points', { points });
    return [t(`outcome.${outcome}`), against, score].filter(Boolean).join(', ');
  }

  function figureOf({ outcome, points }: RoundResult): string {
    if (outcome === 'pending') return '…';
    if (outcome === 'absent') return '–';
    return formatPoints(points) + (['win', 'draw', 'loss'].includes(outcome) ? '' : '*');
  }
</script>

<Table label={t('standings.cross')}>
  {#snippet head()}
    <th scope="col" aria-label={t('cross.row')}>#</th>
    <th scope="col">{t('name')}</th>
    <th scope="col">{t('points')}</th>
    {#each columns as { heading, label }, index (index)}
      <th scope="col" aria-label={label} title={label}>{heading}</th>
    {/each}
  {/snippet}
  {#each standings as { player, name, points, results }, index (player)}
    <tr aria-current={player === me || undefined}>
      <td>{index + 1}</td>
      <th scope="row">{shownName(name)}</th>
      <td><strong>{formatPoints(points)}</strong></td>
      {#each columns as column, at (at)}
        <td class={['game', { own: column.player === player }]}>
          {#each results.filter(column.holds) as result (result)}
            {const said = $derived(describe(result))}
            <span class={['result', result.outcome]} title={said} aria-hidden="true">
              <b>{figureOf(result)}</b>
              {#if !byOpponent && result.opponent !== null && result.side}
                <small class={result.side}>{rows.get(result.opponent)?.row}{sideName(result.side)[0]}</small>
              {/if}
            </span>
            <span class="visually-hidden">{said}</span>
          {/each}
        </td>
      {/each}
    </tr>
  {/each}
</Table>
<p class="muted small">{t(byOpponent ? 'cross.legend.grid' : 'cross.legend')} {t('cross.unplayed')}</p>

<style>
  tr td.game {
    min-width: 2.5rem;
    padding: 2px;
  }

  tr td.own {
    background: repeating-linear-gradient(-45deg, var(--line) 0 1px, transparent 0 6px);
  }

  .result {
    display: grid;
    padding-block: 0.2rem;
    border-radius: 6px;
    line-height: 1.1;
  }

  b {
    font-weight: 500;
  }

  .win {
    background: color-mix(in srgb, var(--good) 13%, var(--surface));
  }

  .win b {
    font-weight: 750;
  }

  small {
    font-size: 0.72rem;
    font-weight: 600;
  }

  .red {
    color: var(--red);
  }

  .blue {
    color: var(--blue);
  }

  @media print {
    .result {
      display: block;
      white-space: nowrap;
    }

    small {
      margin-left: 0.5mm;
      vertical-align: super;
    }
  }
</style>
