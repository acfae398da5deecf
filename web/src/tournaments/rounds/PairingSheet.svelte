<!-- @component A round on paper: by board with room for the result, and for a large field by name as well. -->
<script lang="ts">
  import { shownName } from '../../api/names';
  import type { RoundView, TournamentView } from '../../api/tournament-types';
  import { sideName } from '../../board/words';
  import { t } from '../messages';
  import { byName, scoreOf } from '../words';

  /** Up to here, a name is found at a glance. */
  const FEW_BOARDS = 8;

  let { view, round }: { view: TournamentView; round: RoundView } = $props();

  const title = $derived(
    t('round', { round: round.round }) + (round.started ? '' : ` (${t('round.draft')})`),
  );
  const seats = $derived(
    round.boards.flatMap((board) =>
      (['red', 'blue'] as const).flatMap((side) => {
        const name = board[side];
        return name === null
          ? []
          : { name, place: board.blue === null ? t('bye') : `${board.board} ${sideName(side)}` };
      }),
    ),
  );
</script>

<div class="print-only">
  <h2>{title}</h2>
  <table>
    <thead>
      <tr>
        <th class="narrow">{t('board.heading')}</th>
        <th>{sideName('red')}</th>
        <th class="result">{t('result')}</th>
        <th>{sideName('blue')}</th>
      </tr>
    </thead>
    <tbody>
      {#each round.boards as board (board.board)}
        <tr>
          <th class="narrow">{board.board}</th>
          <td>{shownName(board.red)}</td>
          <td class="result">{round.started ? scoreOf(view, round.round, board) : ''}</td>
          <td>{board.blue === null ? t('bye') : shownName(board.blue)}</td>
        </tr>
      {/each}
    </tbody>
  </table>

  {#if round.boards.length > FEW_BOARDS}
    <section>
      <h2>{shownName(view.name)} · {title} · {t('print.by-name')}</h2>
      <ul class="plain-list">
        {#each byName(seats) as seat (seat)}
          <li>{shownName(seat.name)} <strong>{seat.place}</strong></li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  h2 {
    margin-bottom: 3mm;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    line-height: 1.2;
  }

  th,
  td {
    padding: 0.9mm 2.5mm;
    border: 0.2mm solid #666;
    text-align: start;
    overflow-wrap: anywhere;
  }

  tr,
  li {
    break-inside: avoid;
  }

  .narrow {
    width: 20mm;
    text-align: center;
  }

  .result {
    width: 28mm;
    text-align: center;
  }

  section {
    break-before: page;
  }

  ul {
    columns: 2;
    column-gap: 10mm;
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: 3mm;
    padding-block: 0.7mm;
    border-bottom: 0.2mm solid #999;
    overflow-wrap: anywhere;
  }

  strong {
    white-space: nowrap;
  }
</style>
