import { beforeEach, expect, test, vi } from 'vitest';
import { levelOf, LEVELS, strengthOf } from '../api/strength';
import { loadCatalogues } from '../i18n/catalogue.svelte';
import { describeFault } from './faults/words';
import { recordedName } from './names';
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
  [
    { code: 'bad-field', params: { reason: 'length', count: '99', detail: 'x' } },
    /100 squares, and has 99\.$/,
  ],
  [{ code: 'start-too-many', params: { side: 'red', rank: 'X' } }, /^Setup of Red: .*: Marshal \(10\)\.$/],
  [{ code: 'lake', params: { move: 'c4-c5' }, ply: 3 }, /^Turn 3, c4-c5: .*lake/],
  [
    { code: 'setup-army', params: { side: 'blue', variant: 'classic', missing: '22B', extra: 'F' } },
    /^Setup of Blue: .*Classic\. Missing: 2 × Scout \(2\), 1 × Bomb\. Too many: 1 × Flag\.$/,
  ],
])('a fault says what is wrong and where: %j', (fault, words) => {
  expect(plain(describeFault(fault))).toMatch(words);
});

test.each([
  ['bad-xml', { detail: 'unexpected end of stream' }, 'De XML is beschadigd.'],
  ['bad-field', { detail: 'it has 99 squares instead of 100' }, 'De beginstand klopt niet.'],
  ['unsupported-archive', { kind: 'zip with a password' }, /^Deze zip heeft een wachtwoord/],
  ['wrong-result', { recorded: 'red (flag)', board: 'unfinished' }, /‘Rood wint\. Rood .*‘Niet afgelopen’/],
])('the English of %s reaches only those who read English', async (code, params, dutch) => {
  if (params.detail) expect(describeFault({ code, params })).toContain(params.detail);
  await speak('nl');
  const sentence = describeFault({ code, params });
  expect(sentence).toMatch(dutch);
  for (const english of Object.values(params)) expect(sentence).not.toContain(english);
});

test('a record’s name for the computer is translated, and no other', async () => {
  await speak('de');
  expect(plain(recordedName('Vaandel level 3'))).toBe('Computer, Stufe 3');
  const finer = LEVELS.map((level) => strengthOf(level) + 1).find((strength) => !levelOf(strength));
  expect(plain(recordedName(`Vaandel strength ${finer}`))).toBe(`Computer, Stärke ${finer}`);
  for (const name of ['Vaandel level 3 fan', 'Vaandel level 6', 'Vaandel strength 99'])
    expect(recordedName(name)).toBe(name);
});

test('no English sentence puts “a” before a figure, where 8 or 81 would need “an”', () => {
  const catalogues = import.meta.glob('../**/messages/en.json', { eager: true, import: 'default' });
  const sentences = Object.values(catalogues).flatMap(Object.values);
  expect(sentences.length).toBeGreaterThan(500);
  expect(sentences.filter((sentence) => /\ban? [{#]/i.test(sentence))).toEqual([]);
});
