import { LEVEL_STRENGTHS } from './rules';

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export const WEAKEST = Math.min(...LEVEL_STRENGTHS);
export const STRONGEST = Math.max(...LEVEL_STRENGTHS);

export function isStrength(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= WEAKEST && value <= STRONGEST;
}

export function strengthOf(level: Level): number {
  return LEVEL_STRENGTHS[level - 1];
}

/** The level that has exactly this strength. */
export function levelOf(strength: number): Level | undefined {
  return LEVELS.find((level) => strengthOf(level) === strength);
}
