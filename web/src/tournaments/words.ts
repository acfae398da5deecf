import { shownName } from '../api/names';
import type {
  BoardResult,
  BoardView,
  NameAmbiguity,
  TournamentSummary,
  TournamentView,
} from '../api/tournament-types';
import type { Side } from '../api/types';
import { language } from '../i18n/catalogue.svelte';
import { t } from './messages';
import { stepOf, winnerOf } from './progress';

/** "7.5" or "7,5". */
export function formatPoints(points: number): string {
  return points.toLocaleString(language(), { useGrouping: false });
}

/** "Anna, Bo and Cas" */
export function listNames(names: readonly string[]): string {
  return new Intl.ListFormat(language()).format(names.map(shownName));
}

/** "Line 2: the name could be “Smit” or “Renée”." */
export function describeAmbiguity({ line, cells }: NameAmbiguity): string {
  const quoted = cells.map((cell) => t('import.cell', { text: shownName(cell) }));
  const either = new Intl.ListFormat(language(), { type: 'disjunction' }).format(quoted);
  return t('import.ambiguous', { line, count: cells.length, cells: either });
}

export function byName<Named extends { name: string }>(list: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return list.toSorted((a, b) => compare(a.name, b.name));
}

function describeProgress({ phase, round, rounds, open }: TournamentSummary): string {
  if (phase === 'finished') return t('phase.finished');
  if (round === 0) return t(open ? 'phase.open' : 'phase.closed');
  return rounds ? t('round.of', { round, rounds }) : t('round', { round });
}

/** "Round 2 of 5 · 12 players" */
export function describeEvent(event: TournamentSummary): string {
  return `${describeProgress(event)} · ${t('players.count', { count: event.player_count })}`;
}

/** "Swiss · At real boards" */
export function describeKind({ system, play, rated }: TournamentSummary): string {
  return [t(`system.${system}`), t(`play.${play}`), ...(rated ? [t('rated')] : [])].join(' · ');
}

/** "Standings after round 3" */
export function describeStandings(view: TournamentView): string {
  const step = stepOf(view);
  if (step === 'finished') return t('standings.final');
  return t(step === 'play' ? 'standings.during' : 'standings.after', { round: view.round });
}

/** "Anna wins by forfeit" */
export function describeBoardResult(result: BoardResult, names: Record<Side, string | null>): string {
  const winner = winnerOf(result);
  if (!winner) return t(result === 'draw' ? 'result.draw' : 'result.double-forfeit');
  return t(result === winner ? 'result.win' : 'result.forfeit', { name: shownName(names[winner]) });
}

/** "Anna – Bo" */
export function describePair({ red, blue }: Record<Side, string | null>): string {
  return `${shownName(red)} – ${blue === null ? t('bye') : shownName(blue)}`;
}

/** "6 – 1", as the standings count this board; empty while it has no result. */
export function scoreOf(view: TournamentView, round: number, board: BoardView): string {
  if (board.result === null) return '';
  const scores = [board.red_player, board.blue_player].flatMap(
    (number) => view.standings.find(({ player }) => player === number)?.results[round - 1]?.points ?? [],
  );
  return scores.map(formatPoints).join('\u202f–\u202f');
}

/** "6, 3 and 1 points" */
export function describePoints(points: readonly (number | null)[]): string {
  const [win, draw, loss] = points.map((value) => formatPoints(value ?? 0));
  return t('points.summary', { win, draw, loss });
}
