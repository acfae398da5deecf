import type { Clock } from '../../api/types';

const SETUP_MINUTES = 10;

function live(minutes: number, increment: number): Clock {
  return { minutes, increment, setup_minutes: SETUP_MINUTES };
}

export const USUAL_CLOCK = live(20, 5);
export const CLOCKS: readonly Clock[] = [
  live(5, 3),
  live(10, 5),
  USUAL_CLOCK,
  live(45, 10),
  { days: 1 },
  { days: 3 },
];
