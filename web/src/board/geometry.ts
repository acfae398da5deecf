import type { Move, Side, Square } from './types';

export { LAKES } from '../api/rules';

/** Squares along each edge. */
export const BOARD_SIZE = 10;
const LAST = BOARD_SIZE - 1;

/** A place on the screen in squares, from the top left. */
export interface Point {
  x: number;
  y: number;
}

/** The part of the board on show. */
export interface Frame extends Point {
  columns: number;
  rows: number;
  bottom: Side;
}

export function endsOf(move: Move): [from: Square, to: Square] {
  const [from, to] = move.split('-');
  return [from, to];
}

/** Where a square lies on the whole board when `bottom` is nearest. */
export function pointOf(square: Square, bottom: Side): Point {
  const file = square.charCodeAt(0) - 97;
  const row = Number(square.slice(1)) - 1;
  return bottom === 'red' ? { x: file, y: LAST - row } : { x: LAST - file, y: row };
}

export function squareOf({ x, y }: Point, bottom: Side): Square {
  const [file, row] = bottom === 'red' ? [x, LAST - y] : [LAST - x, y];
  return `${String.fromCharCode(97 + file)}${row + 1}`;
}

export function frameOf(corners: readonly [Square, Square], bottom: Side): Frame {
  const [a, b] = corners.map((corner) => pointOf(corner, bottom));
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    columns: Math.abs(a.x - b.x) + 1,
    rows: Math.abs(a.y - b.y) + 1,
    bottom,
  };
}

/** Where a square lies within the frame. */
export function placeIn(frame: Frame, square: Square): Point {
  const { x, y } = pointOf(square, frame.bottom);
  return { x: x - frame.x, y: y - frame.y };
}

/** The square at a place within the frame, or null outside it. */
export function squareIn(frame: Frame, { x, y }: Point): Square | null {
  if (x < 0 || y < 0 || x >= frame.columns || y >= frame.rows) return null;
  return squareOf({ x: Math.floor(x) + frame.x, y: Math.floor(y) + frame.y }, frame.bottom);
}

/** The frame's squares, row by row from the top. */
export function rowsOf(frame: Frame): Square[][] {
  return Array.from({ length: frame.rows }, (_, y) =>
    Array.from({ length: frame.columns }, (_, x) =>
      squareOf({ x: x + frame.x, y: y + frame.y }, frame.bottom),
    ),
  );
}

/** Steps along rows and columns between two squares. */
export function distance(from: Square, to: Square): number {
  const [a, b] = [pointOf(from, 'red'), pointOf(to, 'red')];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
