import type { Perspective, PlaySummary, Review, TurningPoint } from '../../api/coach-types';
import type { Side } from '../../board/types';

/** As much of a review as one perspective may see. */
export interface SeenReview {
  /** Red's before Blue's. */
  curves: { side: Side; chances: number[] }[];
  /** In the order of the positions that they are shown on. */
  points: TurningPoint[];
  summaries: (PlaySummary & { side: Side })[];
}

/** "Show me", or "Try again". */
export type LessonMode = 'show' | 'try';

export interface Studied {
  /** The turning point's side and ply. */
  point: string;
  mode: LessonMode;
  /** The mode that it began in, which the next lesson does too. */
  opened: LessonMode;
}

/** The lesson that an address names, as `try=red-57`, so that a reload gives no answer away. */
export function lessonIn(query: URLSearchParams): Studied | undefined {
  const mode = (['try', 'show'] as const).find((name) => query.has(name));
  return mode && { point: query.get(mode) ?? '', mode, opened: mode };
}

/** A side is judged by its own ranks, so its chances and turning points would betray them to the other. */
export function seenAs({ chances, turning_points, summary }: Review, perspective: Perspective): SeenReview {
  const sides: Side[] = perspective === 'all' ? ['red', 'blue'] : [perspective];
  return {
    curves: sides.map((side) => ({ side, chances: chances[side] })),
    summaries: summary ? sides.map((side) => ({ side, ...summary[side] })) : [],
    points: turning_points
      .filter(({ side }) => sides.includes(side))
      .sort((a, b) => positionOf(a) - positionOf(b)),
  };
}

/** The position that a point is shown on: before a mistake, but after bad luck, whose note names a hidden rank. */
export function positionOf({ ply, verdict }: TurningPoint): number {
  return verdict === 'bad-luck' ? ply : ply - 1;
}
