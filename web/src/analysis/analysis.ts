import type { Perspective, Replay } from '../api/coach-types';
import { PRESETS } from '../api/rules';
import type { RuleSettings } from '../api/types';
import { MOST_PLIES, NO_MOVES, type Lines } from './lines';
import { faultsOf, type Position } from './position';

/** All that is on the analysis board, and so all that its link holds. */
export interface Analysis extends Lines {
  position: Position;
  rules: RuleSettings;
  perspective: Perspective;
  /** Whether the computer's advice is on show. */
  advice: boolean;
  /** Whether the position is being set up, in which case there are no moves. */
  editing: boolean;
}

/** An impossible position opens in the editor, which says why. */
export function analysisOf(position: Position, rules: RuleSettings = PRESETS.tournament): Analysis {
  const editing = faultsOf(position).length > 0;
  return { ...NO_MOVES, position, rules, perspective: 'all', advice: true, editing };
}

/** The moves come along, since beliefs and the repetition rules depend on them. One side's eyes get no later ones. */
export function analysisOfReplay(replay: Replay, ply: number, perspective: Perspective): Analysis {
  const pieces = replay.pieces.map(({ square, side, rank, moved_at, shown_at }) => ({
    square,
    side,
    rank,
    moved: moved_at === 0,
    seen: shown_at === 0,
  }));
  const length = Math.min(perspective === 'all' ? replay.plies : ply, MOST_PLIES);
  return {
    ...analysisOf({ pieces, turn: replay.first }, replay.settings),
    lines: [replay.moves.slice(0, length).map(({ move }) => move)],
    ply: Math.min(ply, length),
    perspective,
  };
}
