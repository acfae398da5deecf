import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CALM_MS, Latch } from './latch.svelte';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const [SOON, LATER] = [CALM_MS - 1, CALM_MS];
const TAP = ['pointerdown', 'pointerup', 'click'];
const ENTER = [{ key: 'Enter' }, 'click'];

test.each([
  ['a tap after a pause', [LATER, ...TAP], true],
  ['a slow press after a pause', [LATER, 'pointerdown', 5 * LATER, 'pointerup', 'click'], true],
  ['Tab and Enter', [SOON, { key: 'Tab' }, 1, ...ENTER], true],
  ['a screen reader’s click after a pause', [LATER, 'click'], true],
  ['a tap at once', [SOON, ...TAP], false],
  ['the end of a press from before', [5 * LATER, 'pointerup', 'click'], false],
  ['a long press that began too soon', [SOON, 'pointerdown', 5 * LATER, 'pointerup', 'click'], false],
  ['drumming fingers', [SOON, ...TAP, SOON, ...TAP, SOON, ...TAP], false],
  ['Enter, again and again', [SOON, { key: 'Enter' }, SOON, { key: 'Enter' }, SOON, ...ENTER], false],
  ['a key that is held down', [5 * LATER, { key: 'Enter', repeat: true }, 'click'], false],
  ['a screen reader’s clicks in a row', [SOON, 'click', SOON, 'click'], false],
])('%s', (_name, steps, open) => {
  const [latch, input] = [new Latch(), new EventTarget()];
  latch.watch(input);
  for (const step of steps) {
    if (typeof step === 'number') vi.advanceTimersByTime(step);
    else if (typeof step === 'string') input.dispatchEvent(new Event(step));
    else input.dispatchEvent(Object.assign(new Event('keydown'), step));
  }
  expect(latch.open).toBe(open);
});
