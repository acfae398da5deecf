import { LAKES } from '../board/geometry';
import { ARMIES, isFixed, RANKS } from '../board/ranks';
import type { Rank, Side, Square } from '../board/types';

export const SIDES = ['red', 'blue'] as const;

export interface Placed {
  square: Square;
  side: Side;
  rank: Rank;
  moved: boolean;
  /** Whether the enemy knows its rank. */
  seen: boolean;
}

/** Any pieces anywhere. It may be impossible: see `faultsOf`. */
export interface Position {
  pieces: readonly Placed[];
  turn: Side;
}

/** Named as the faults of a record's start are, so that the same words serve. */
export interface Fault {
  code: `start-${string}`;
  params: Record<string, string>;
}

/** One for each square. */
export const MOST_PIECES = 100;
const EXCERPT = 40;

export function marksOf({ moved, seen }: Placed): string {
  return (moved ? 'm' : '') + (seen ? 's' : '');
}

/** In the notation that the API and records take: `Fa1.Xe5ms_1e6m.Fj10_blue`. */
export function writePosition({ pieces, turn }: Position): string {
  const army = (side: Side): string =>
    pieces
      .filter((piece) => piece.side === side)
      .map((piece) => piece.rank + piece.square + marksOf(piece))
      .join('.');
  return [...SIDES.map(army), turn].join('_');
}

/** Reads that notation, and keeps a position that is impossible so that it can be mended. */
export function readPosition(text: string): Position | Fault {
  const quoted = /["“„«]([^"“”»]*_[^"“”»]*)/.exec(text)?.[1] ?? text;
  const parts = quoted
    .toLowerCase()
    .replace(/[\\`'\p{Cf}]/gu, '')
    .split('_');
  if (parts.length !== 3) return { code: 'start-parts', params: { count: String(parts.length) } };
  const turn = SIDES.find((side) => side === parts[2].replace(/[\s.,;]/g, ''));
  if (!turn) return { code: 'start-turn', params: { text: parts[2].trim().slice(0, EXCERPT) } };

  const pieces: Placed[] = [];
  for (const [index, side] of SIDES.entries()) {
    for (const word of parts[index].split(/[\s.,;]+/).filter(Boolean)) {
      const [, rank, square, marks] = /^([1-9xbf])([a-j](?:10|[1-9]))(ms?|sm?)?$/.exec(word) ?? [];
      if (!rank) return { code: 'start-piece', params: { text: word.slice(0, EXCERPT) } };
      pieces.push(placed(side, rank, square, marks));
    }
  }
  // So many pieces have a fault that says more than their number would.
  return pieces.length > MOST_PIECES ? faultsOf({ pieces, turn })[0] : { pieces, turn };
}

export function placed(side: Side, letter: string, square: Square, marks = ''): Placed {
  const rank = letter.toUpperCase() as Rank;
  return { square, side, rank, moved: marks.includes('m'), seen: marks.includes('s') };
}

/** How many more of this rank a side may have; below zero when it has too many. */
export function spare({ pieces }: Position, side: Side, rank: Rank): number {
  const standing = pieces.filter((piece) => piece.side === side && piece.rank === rank);
  return (ARMIES.classic[rank] ?? 0) - standing.length;
}

/** All that keeps a game from starting here. It only warns early; the server has the last word. */
export function faultsOf(position: Position): Fault[] {
  const faults: Fault[] = [];
  const taken = new Set<Square>();
  for (const { square, rank, moved } of position.pieces) {
    if (LAKES.includes(square)) faults.push({ code: 'start-lake', params: { square } });
    if (taken.has(square)) faults.push({ code: 'start-square-taken', params: { square } });
    if (moved && isFixed(rank)) faults.push({ code: 'start-immovable', params: { square } });
    taken.add(square);
  }
  for (const side of SIDES) {
    if (spare(position, side, 'F') > 0) faults.push({ code: 'start-no-flag', params: { side } });
    for (const rank of RANKS.filter((rank) => spare(position, side, rank) < 0))
      faults.push({ code: 'start-too-many', params: { side, rank } });
  }
  return faults;
}
