import type { Move } from '../board/types';

export const MOST_LINES = 100;
/** What a server takes in one line, unless its host says otherwise. */
export const MOST_PLIES = 9999;

/** Every line that was tried, each from the start, and the place on show. There is always one. */
export interface Lines {
  lines: readonly (readonly Move[])[];
  line: number;
  ply: number;
}

export const NO_MOVES: Lines = { lines: [[]], line: 0, ply: 0 };

/** How many plies two lines have in common. */
export function sharedPlies(a: readonly Move[], b: readonly Move[]): number {
  const parting = a.findIndex((move, ply) => move !== b[ply]);
  return parting < 0 ? a.length : parting;
}

/** Follows a line that has this move, or else makes one. Null when there is no room for it. */
export function withMove({ lines, line, ply }: Lines, move: Move): Lines | null {
  const played = [...lines[line].slice(0, ply), move];
  const known = [line, ...lines.keys()].find((index) => sharedPlies(played, lines[index]) > ply);
  if (known !== undefined) return { lines, line: known, ply: ply + 1 };
  if (ply >= MOST_PLIES) return null;
  if (ply === lines[line].length) return { lines: lines.with(line, played), line, ply: ply + 1 };
  return lines.length < MOST_LINES ? { lines: [...lines, played], line: lines.length, ply: ply + 1 } : null;
}

/** Drops a line. If it was on show, the board goes to where it left the nearest other. */
export function withoutLine({ lines, line, ply }: Lines, dropped: number): Lines {
  const others = lines.toSpliced(dropped, 1);
  if (others.length === 0) return NO_MOVES;
  if (dropped !== line) return { lines: others, line: line - Number(dropped < line), ply };
  const shared = others.map((other) => sharedPlies(other, lines[line]));
  const most = Math.max(...shared);
  return { lines: others, line: shared.indexOf(most), ply: Math.min(ply, most) };
}

/** The plies before a line's own first move: the first that no earlier line has, or for the first line, that some other lacks. */
export function forkOf(lines: Lines['lines'], line: number): number {
  const shared = lines.map((other) => sharedPlies(lines[line], other));
  if (lines.length === 1) return 0;
  return line === 0 ? Math.min(...shared.slice(1)) : Math.max(...shared.slice(0, line));
}
