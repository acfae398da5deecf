import { beforeAll, expect, test, vi } from 'vitest';
import { loadCatalogues } from '../../i18n/catalogue.svelte';
import { describeAnswer } from './words';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: ['en'] }));
beforeAll(() => loadCatalogues());

const remark = { code: 'risked-last-miner', piece: '3', enemy: null, square: 'i4', percent: 41, text: '' };
const answer = (move, good, chance) => ({ good, chance, remark: good ? null : remark, line: [{ move }] });

function said(good, chance) {
  const lesson = { answers: [answer('i5-j5', true, 0.46)] };
  const { title, why } = describeAnswer(
    answer('i5-i4', good, chance),
    { better: 'i5-j5', remark },
    lesson,
    'b7-b6',
  );
  return `${title} ${why}`;
}

test('a defence that holds is called as good only if it is', () => {
  expect(said(true, 0.44)).toBe('i5-i4 is good. It is as good as i5-j5.');
  expect(said(true, 0.3)).toBe('i5-i4 works too. i5-j5 is stronger: a winning chance of 46%, against 30%.');
});

test('a move with a fault is not dismissed when the computer rates it above the better one', () => {
  expect(said(false, 0.3)).toMatch(/^Not i5-i4\..*30%, where 46% is possible/);
  expect(said(false, 0.58)).toMatch(/^i5-i4 is risky\. The last miner.*58%, against 46%/);
});
