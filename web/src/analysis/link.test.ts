import { describe, expect, test } from 'vitest';
import { PRESETS } from '../api/rules';
import { analysisOf } from './analysis';
import { decode, encode } from './link';
import { readPosition, writePosition } from './position';

const POSITION = 'Fa1.Xe5ms_1e7m.Fj10_blue';
const ANALYSIS = {
  ...analysisOf(readPosition(POSITION)),
  lines: [['e7-d7', 'e5-e6'], ['e7-e6']],
  line: 1,
  ply: 1,
};
/** Links like this one are in people's chats, and must open for ever. */
const CODE = 'v1y3n200n9yfa1xe5msy1e7mfj0y0n0ne7de56k0n0ne76ybac1n1zrsz0';
const LINK = `https://v2y.example/analysis#${CODE}`;

test('version 1 is written and read as documented', () => {
  expect(encode(ANALYSIS)).toBe(CODE);
  expect(decode(CODE)).toEqual(ANALYSIS);
});

test('house rules, the view, row 10 and branches of branches all come back', () => {
  const analysis = {
    ...ANALYSIS,
    rules: { ...PRESETS.basic, two_squares: 5, bombs_once: true, scout_strike: false },
    lines: [['a1-a10', 'j10-a10', 'b2-b3'], ['c1-c2'], ['a1-a10', 'j10-a10', 'b2-c2'], ['a1-a10', 'j10-j1']],
    perspective: 'blue',
    advice: false,
  };
  expect(decode(encode(analysis))).toEqual(analysis);
});

test.each([
  ['a full stop and a bracket', `(see ${LINK}).`],
  ['capitals', LINK.toUpperCase()],
  ['a wrapped and quoted mail', `> ${LINK.replace(/(.{20})/g, '$1\r\n> ')}\n\nRegards`],
  ['invisible breaks', LINK.replace(/(.{10})/g, '$1\u200b\u00ad')],
  ['escaped breaks', LINK.replace(CODE, CODE.replace(/(.{10})/g, '$1%20%E2%80%8B'))],
  ['a tracker', `${LINK}?utm_source=chat&amp;fbclid=zy1`],
  ['a link checker', `https://check.example/?url=${encodeURIComponent(encodeURIComponent(LINK))}&x=1`],
  ['Markdown', `_[${LINK}](${LINK})_`],
  ['the static site', `https://example.org/v3y/#/analysis%23${CODE}`],
])('a link survives %s', (_name, text) => {
  expect(decode(text)).toEqual(ANALYSIS);
});

test('no cut, lost, changed or swapped character passes for another analysis', () => {
  for (let at = 0; at < CODE.length; at++) {
    const [before, letter, after] = [CODE.slice(0, at), CODE[at], CODE.slice(at + 1)];
    const changed = [...'0123456789abcdefghijklmnopqrstuvwxyz'].map((other) => before + other + after);
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    for (const text of [before, before + after, swapped, ...changed].filter((text) => text !== CODE))
      expect(decode(text), text).toBe(/^v([2-9]|13)y/.test(text) ? 'newer' : 'damaged');
  }
});

test('a place that no line has, and an endless text, are refused', () => {
  expect(decode(encode({ ...ANALYSIS, ply: 2 }))).toBe('damaged');
  expect(decode(encode({ ...ANALYSIS, line: 2 }))).toBe('damaged');
  expect(decode(encode({ ...ANALYSIS, lines: Array(101).fill(['e7-e6']) }))).toBe('damaged');
  expect(decode('a'.repeat(200_001))).toBe('too-long');
});

describe('a position as text', () => {
  test.each([
    ' fa1, XE5sm _ 1e7m  fj10 _ Blue.\r\n',
    `[Start "${POSITION}"]`,
    `\ufeff\`${POSITION.replaceAll('_', '\\_')}\``,
    `http://host/analysis#${POSITION}`,
  ])('%j', (text) => {
    expect(writePosition(decode(text).position)).toBe(POSITION);
  });

  test('an impossible one opens in the editor with every piece, and has a link', () => {
    const text = 'Xc5.Xc5.Ba1m_Fj10_red';
    const draft = decode(encode(decode(text)));
    expect([draft.editing, writePosition(draft.position)]).toEqual([true, text]);
  });

  test.each([
    ['Fa1_Fj10', 'start-parts'],
    ['Fa1_Fj10_green', 'start-turn'],
    ['Fa1.10e5_Fj10_red', 'start-piece'],
    [`${'2a1.'.repeat(200)}_Fj10_red`, 'start-square-taken'],
  ])('%# says why it is none', (text, code) => {
    expect(decode(text).code).toBe(code);
  });
});
