import { beforeEach, expect, test, vi } from 'vitest';
import { loadCatalogues } from '../i18n/catalogue.svelte';
import { describeFault } from './faults/words';
import { describeRemark } from './remarks/words';

const browser = vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }) && navigator);
const plain = (text) => text.replace(/\s/g, ' ');

function speak(language) {
  browser.languages = [language];
  return loadCatalogues();
}

beforeEach(() => speak('en'));

test('a remark is a sentence in the language in use', async () => {
  const remark = { code: 'capture', piece: 'X', enemy: '2', square: 'e5', percent: null, text: '' };
  expect(plain(describeRemark(remark))).toBe('The marshal (10) can take the scout (2) on e5.');
  await speak('nl');
  expect(plain(describeRemark(remark))).toBe('De maarschalk (10) kan de verkenner (2) op e5 slaan.');
});

test('a code from a newer server falls back on its English', () => {
  expect(describeRemark({ code: 'novel', piece: 'X', text: 'Something new.' })).toBe('Something new.');
  expect(describeFault({ code: 'novel', params: {}, message: 'Something new.' })).toBe('Something new.');
});

test.each([
  [{ code: 'too-large', params: { limit: '8388608' } }, 'It is larger than the limit of 8 MB.'],
  [{ code: 'bad-move', params: { text: '{x}' }, line: 7 }, 'Line 7: “{x}” is not a move.'],
  [{ code: 'lake', params: { move: 'c4-c5' }, ply: 3 }, /^Turn 3, c4-c5: .*lake/],
  [
    { code: 'setup-army', params: { side: 'blue', variant: 'classic', missing: '22B', extra: 'F' } },
    /^Setup of Blue: .*Classic\. Missing: 2 × Scout \(2\), 1 × Bomb\. Too many: 1 × Flag\.$/,
  ],
])('a fault says what is wrong and where: %j', (fault, words) => {
  expect(plain(describeFault(fault))).toMatch(words);
});
