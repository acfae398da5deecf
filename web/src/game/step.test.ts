import { expect, test } from 'vitest';
import { STRONGEST, WEAKEST } from '../api/strength';
import { suggestStep } from './step';

const won = { side: 'blue', result: 'blue', has_record: true, assisted: false, terms: { strength: 7 } };
const lost = { ...won, result: 'red' };
const drawn = { ...won, result: 'draw' };
const at = (strength, game) => ({ ...game, terms: { strength } });
const numbered = (games) => games.map((game, index) => ({ ...game, id: String(index) }));

test.each([
  ['three wins', [won, won, won], 8],
  ['three losses in four', [lost, won, lost, lost], 6],
  ['two wins', [won, won], null],
  ['even results', [won, lost, lost, won, won, won], null],
  ['a loss after wins', [lost, won, won, won], null],
  ['a draw after losses', [drawn, lost, lost, lost], null],
  ['losses among draws', [lost, drawn, drawn, lost], null],
  ['an assisted win among them', [won, { ...won, assisted: true }, won], null],
  ['a win with odds among them', [won, { ...won, terms: { strength: 7, odds: {} } }, won], null],
  ['an assisted game last', [{ ...won, assisted: true }, won, won, won], null],
  ['a resignation before the first move', [lost, lost, { ...lost, has_record: false }], null],
  ['games against people in between', [won, at(null, lost), at(null, lost), won, won], 8],
  ['wins from before another strength was tried', [won, at(8, lost), won, won], null],
  ['wins at the top', Array(3).fill(at(STRONGEST, won)), null],
  ['losses at the bottom', Array(3).fill(at(WEAKEST, lost)), null],
  ['no games', [], null],
])('%s', (_name, games, next) => {
  expect(suggestStep('0', numbered(games))).toBe(next);
});

test('an older game suggests nothing', () => {
  expect(suggestStep('1', numbered([won, won, won, won]))).toBeNull();
});
