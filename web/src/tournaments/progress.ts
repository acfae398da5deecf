// What follows from a tournament's view.
import type { BoardResult, BoardView, RoundView, TournamentView } from '../api/tournament-types';
import type { Side } from '../api/types';

/** What the event is waiting for. */
export type Step = 'enter' | 'pair' | 'start' | 'play' | 'finished';

export function stepOf(view: TournamentView): Step {
  const last = view.pairings.at(-1);
  if (view.phase === 'finished') return 'finished';
  if (last && !last.started) return 'start';
  if (last && openBoards(last).length > 0) return 'play';
  return activeCount(view) < 2 ? 'enter' : 'pair';
}

export function activeCount(view: TournamentView): number {
  return view.players.filter(({ withdrawn }) => !withdrawn).length;
}

/** The last round that has started. */
export function currentRound(view: TournamentView): RoundView | undefined {
  return view.pairings.findLast(({ started }) => started);
}

export function openBoards(round: RoundView): BoardView[] {
  return round.boards.filter(({ result }) => result === null);
}

export function boardOf(round: RoundView | undefined, player: number | null): BoardView | undefined {
  if (player === null) return;
  return round?.boards.find((board) => board.red_player === player || board.blue_player === player);
}

export function winnerOf(result: BoardResult | null): Side | null {
  if (result === 'red' || result === 'red-by-forfeit') return 'red';
  return result === 'blue' || result === 'blue-by-forfeit' ? 'blue' : null;
}

/** The address by which players join. Without the invitation, only members can. */
export function joinAddress({ id, invite }: TournamentView): string {
  return `/tournaments/${id}${invite ? `#invite=${invite}` : ''}`;
}
