import { request } from '../api/client';
import type { PuzzleHint, PuzzleList, PuzzleMoves, PuzzleState, PuzzleSummary } from '../api/types';
import type { Move } from '../board/types';

let known: PuzzleSummary[] | undefined;

/** Easiest first. Fetched once. */
export async function listPuzzles(): Promise<PuzzleSummary[]> {
  known ??= (await request<PuzzleList>('GET', '/puzzles')).puzzles;
  return known;
}

export function judge(id: string, moves: Move[]): Promise<PuzzleState> {
  return request('POST', `/puzzles/${encodeURIComponent(id)}`, { body: { moves } satisfies PuzzleMoves });
}

export function askHint(id: string, moves: Move[]): Promise<PuzzleHint> {
  return request('POST', `/puzzles/${encodeURIComponent(id)}/hint`, {
    body: { moves } satisfies PuzzleMoves,
  });
}
