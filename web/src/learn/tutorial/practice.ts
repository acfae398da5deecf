import { request } from '../../api/client';
import type { PlayedMove, Practice, View } from '../../api/types';
import { distance, endsOf, frameOf, rowsOf } from '../../board/geometry';
import { isFixed } from '../../board/ranks';
import type { Move, Rank, Square } from '../../board/types';
import { laidOut, type LaidPiece } from '../layout';
import type { Exercise } from './lessons';

/**
 * An exercise is a real game, in which nobody may pass and a side that cannot move has lost. So each side has a
 * piece beyond the exercise's area, and Blue waits by stepping its own up and down.
 */
const RESERVES = [...laidOut('red', '4@j1'), ...laidOut('blue', '4@j10')];
/** Beyond the area too, for a side whose flag has no part in the exercise. */
const FLAGS = [...laidOut('red', 'F@i1'), ...laidOut('blue', 'F@i10')];

/** An exercise after some moves, as the server judged them. */
export class Scene {
  /** Red's view, cut down to the exercise's area. */
  readonly view: View;

  private constructor(
    readonly exercise: Exercise,
    private whole: View,
    /** Where each piece began, by id. */
    private origins: Map<number, Square>,
  ) {
    const area = rowsOf(frameOf(exercise.area, 'red')).flat();
    const inside = (move: Move): boolean => endsOf(move).every((square) => area.includes(square));
    const moves = whole.moves.filter(({ move }) => inside(move));
    // The marks of the memory aids are not taught here.
    const pieces = whole.pieces
      .filter(({ square }) => area.includes(square))
      .map((piece) => ({ ...piece, moved: false, seen: false }));
    this.view = { ...whole, pieces, moves, ply: moves.length, legal: whole.legal.filter(inside) };
  }

  static async open(exercise: Exercise): Promise<Scene> {
    const view = await judge(exercise, []);
    return new Scene(exercise, view, new Map(view.pieces.map(({ id, square }) => [id, square])));
  }

  /** After a move by Red and Blue's reply. Throws the server's reason when the rules refuse it. */
  async after(move: Move): Promise<Scene> {
    const scene = await this.#with(move);
    return scene.whole.phase === 'over' ? scene : scene.#with(scene.#reply());
  }

  get redMoves(): Move[] {
    return this.view.moves.filter(({ side }) => side === 'red').map(({ move }) => move);
  }

  /** The fight in which Red lost a piece that it could not spare. */
  get mistake(): PlayedMove | undefined {
    return this.view.moves.find((played) => {
      const lost = redLoss(played);
      return lost && !this.exercise.spare?.includes(lost);
    });
  }

  /** Whether Red attacked an unknown piece where it was to scout first. */
  get guessed(): boolean {
    const first = this.view.moves.find(({ fight }) => fight)?.fight;
    return Boolean(this.exercise.scoutFirst && first && first.attacker !== '2');
  }

  get failed(): boolean {
    return this.mistake !== undefined || this.guessed;
  }

  get solved(): boolean {
    const { stars = [], probe = [], beat = [] } = this.exercise;
    const reached = this.redMoves.map((move) => endsOf(move)[1]);
    const standing = this.view.pieces.map(({ id }) => this.origins.get(id));
    return (
      !this.failed &&
      [...stars, ...probe].every((square) => reached.includes(square)) &&
      beat.every((square) => !standing.includes(square))
    );
  }

  async #with(move: Move): Promise<Scene> {
    const moves = [...this.whole.moves.map((played) => played.move), move];
    return new Scene(this.exercise, await judge(this.exercise, moves), this.origins);
  }

  #reply(): Move {
    const { pieces } = this.view;
    const hunters = pieces.filter(({ side, rank }) => side === 'blue' && rank && !isFixed(rank));
    for (const { side, rank, square } of pieces) {
      if (side !== 'red' || !rank || !this.exercise.prey?.includes(rank)) continue;
      const hunter = hunters.find((piece) => distance(piece.square, square) === 1);
      if (hunter) return `${hunter.square}-${square}`;
    }
    return this.whole.pieces.some(({ square }) => square === 'j10') ? 'j10-j9' : 'j9-j10';
  }
}

/** The stars that Red has not stopped on yet. */
export function starsLeft(exercise: Exercise, moves: readonly PlayedMove[]): Square[] {
  const reached = moves.filter(({ side }) => side === 'red').map(({ move }) => endsOf(move)[1]);
  return (exercise.stars ?? []).filter((square) => !reached.includes(square));
}

export function piecesOf({ red, blue }: Exercise): LaidPiece[] {
  return [...laidOut('red', red), ...laidOut('blue', blue)];
}

function redLoss({ side, fight }: PlayedMove): Rank | null {
  const role = side === 'red' ? 'attacker' : 'defender';
  return fight && fight.winner !== role ? fight[role] : null;
}

function judge(exercise: Exercise, moves: Move[]): Promise<View> {
  const taught = piecesOf(exercise);
  const flags = FLAGS.filter((flag) => !taught.some(({ side, rank }) => side === flag.side && rank === 'F'));
  const pieces = [...taught, ...RESERVES, ...flags].map(({ square, side, rank, hidden }) => ({
    square,
    side,
    rank,
    shown: side === 'blue' && !hidden,
  }));
  return request('POST', '/practice', { body: { pieces, moves } satisfies Practice });
}
