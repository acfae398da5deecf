import { shownName } from '../../api/names';
import type { TournamentView } from '../../api/tournament-types';
import { sideName } from '../../board/words';
import { t } from '../messages';
import { currentRound } from '../progress';
import { byName, describeStandings, formatPoints, scoreOf } from '../words';

/** One list on the wall. Each row has a cell under each of the `headings`. */
export interface Panel {
  kind: keyof typeof CAPACITY;
  title: string;
  headings: string[];
  /** The list is cut into these, which stand side by side. */
  columns: string[][][];
}

/** What can still be read from the back of a room. */
const CAPACITY = {
  players: { rows: 20, columns: 3 },
  pairings: { rows: 16, columns: 2 },
  standings: { rows: 20, columns: 3 },
};

/** Up to this many players, the pairings and the standings share the wall. */
const SMALL_FIELD = 16;

/** As few parts of at most `most` as will do, of nearly equal length. */
export function split<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

function panelsOf(kind: Panel['kind'], title: string, headings: string[], rows: string[][]): Panel[] {
  const { rows: height, columns } = CAPACITY[kind];
  return split(rows, height * columns).map((page) => ({
    kind,
    title,
    headings,
    columns: split(page, height),
  }));
}

/** What the wall shows in turn. A draft is never among it, even when an organiser is signed in. */
export function slidesOf(view: TournamentView): Panel[][] {
  const round = currentRound(view);
  if (!round) {
    const names = byName(view.players.filter(({ withdrawn }) => !withdrawn)).map(({ name }) => [
      shownName(name),
    ]);
    return panelsOf('players', t('players.count', { count: names.length }), [t('name')], names).map(
      (panel) => [panel],
    );
  }

  const standings = panelsOf(
    'standings',
    describeStandings(view),
    ['#', t('name'), t('points')],
    view.standings.map((row) => [String(row.rank), shownName(row.name), formatPoints(row.points)]),
  );
  if (view.phase === 'finished') return standings.map((panel) => [panel]);

  const pairings = panelsOf(
    'pairings',
    t('round', { round: round.round }),
    ['#', sideName('red'), t('result'), sideName('blue')],
    round.boards.map((board) => [
      String(board.board),
      shownName(board.red),
      scoreOf(view, round.round, board) || '–',
      board.blue === null ? t('bye') : shownName(board.blue),
    ]),
  );
  const panels = [...pairings, ...standings];
  return view.standings.length <= SMALL_FIELD ? [panels] : panels.map((panel) => [panel]);
}
