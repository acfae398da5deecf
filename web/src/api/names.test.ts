import { expect, test } from 'vitest';
import { cleanName, shownName } from './names';

test.each([
  ['  Anna\tde\n Vries ', 'Anna de Vries'],
  ['\u202eannA', 'annA'],
  ['An\u200bna\u2066\u200f\ufeff', 'Anna'],
  ['\u200b\u200d\u3164\u2800\ufe0f', ''],
  ['\u0301\u0301', ''],
  ['👩\u200d🚀 ❤\ufe0f', '👩\u200d🚀 ❤\ufe0f'],
  ['علی\u200cرضا', 'علی\u200cرضا'],
])('%j is sent as %j', (typed, sent) => {
  expect(cleanName(typed)).toBe(sent);
});

test('a long name is cut between characters', () => {
  expect(cleanName('😀'.repeat(50), 40)).toBe('😀'.repeat(40));
});

test('only a name that reads from the right is set apart in a sentence', () => {
  expect(shownName('דנה 2')).toBe('\u2068דנה 2\u2069');
  expect(shownName('\u202eBo')).toBe('Bo');
});
