import { squareOf } from '../board/geometry';
import type { BoardPiece, Rank } from '../board/types';

/** A battle under way, as Red sees it. `?` is a blue piece that has not been shown. */
const ROWS = [
  '??????????',
  '???.??.???',
  '?.??.???.?',
  '..?.?..?..',
  '?....?...?',
  '.8..X...7.',
  '2..91.6..2',
  '5.72.42.85',
  'B5.B65B7.3',
  '33BFB34B23',
];

export const SHOWCASE: BoardPiece[] = ROWS.flatMap((row, y) =>
  [...row].flatMap((letter, x): BoardPiece[] => {
    const square = squareOf({ x, y }, 'red');
    if (letter === '?') return [{ square, side: 'blue', rank: square === 'f6' ? '9' : null }];
    return letter === '.' ? [] : [{ square, side: 'red', rank: letter as Rank }];
  }),
);
