import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { readBackup } from './file';

// The first test to open a page waits for all its modules to be compiled.
vi.setConfig({ testTimeout: 120_000 });

const ARMY = '2...X9..12/3........./........../....BF....';
const OTHER = '21..9X...B/..2....3.F/........../..........';
const EMPTY = { vaandel: 'everything', format: 1, site: '', seats: [], games: [], staying: [], records: [] };

/** A page that has just opened in a browser with these values. */
async function browser(values = {}) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
  });
  for (const [name, value] of Object.entries(values)) storage[`vaandel.${name}`] = JSON.stringify(value);
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('sessionStorage', { getItem: () => null });
  vi.resetModules();
  const { saveValues, loadValues, uncover } = await import('./values');
  return {
    save: saveValues,
    load: (saved, renamed = new Map()) => loadValues(uncover(saved), renamed),
    kept: (name) => JSON.parse(storage[`vaandel.${name}`]).data,
  };
}

const first = (data) => ({ version: 1, data });

beforeEach(() => {
  vi.stubGlobal('location', new URL('http://localhost/'));
  vi.stubGlobal('navigator', { languages: ['en'] });
});

test('every module with a stored value is known to the file', () => {
  const source = (path) => readFileSync(`src/${path}`, 'utf8');
  const owners = readdirSync('src', { recursive: true })
    .filter((path) => /(?<!\.test)\.(ts|svelte)$/.test(path) && /new Stored[<(]/.test(source(path)))
    .map((path) =>
      path
        .replace(/\.ts$/, '')
        .replaceAll('\\', '/')
        .replace(/^backup/, ''),
    );
  expect(owners).toContain('storage/seats');
  const isImported = (path) => source('backup/keys.ts').includes(`${path}';`);
  expect(owners.filter((path) => !isImported(path))).toEqual([]);
});

test('loading adds to what is here, and loading again adds nothing', async () => {
  const setup = (id, name, setup) => ({ id, name, variant: 'barrage', setup });
  const there = await browser({
    settings: first({ theme: 'dark', language: 'de', name: 'Ada' }),
    setups: first([setup('1', 'Wall', OTHER), setup('2', 'Twin', ARMY)]),
    lessons: first(['move', 'fight']),
    'lesson-places': first([{ lesson: 'spy', exercise: 2, moves: [] }]),
    guesses: first([{ id: 'game', guesses: { 41: 'B', 42: 'F' } }]),
    player: first('theirs'),
    'of-a-later-release': first({ best: 3, seen: ['a'] }),
  });
  const saved = there.save();
  const here = await browser({
    settings: first({ language: 'nl' }),
    setups: first([setup('1', 'Wall', ARMY), setup('3', 'Twin', ARMY)]),
    lessons: first(['bomb', 'move']),
    'lesson-places': first([{ lesson: 'spy', exercise: 1, moves: ['a1-a2'] }]),
    guesses: first([{ id: 'game', guesses: { 41: 'X' } }]),
    player: first('ours'),
    'of-a-later-release': first({ seen: ['b'] }),
  });
  for (let times = 0; times < 2; times++) {
    here.load(saved);
    expect(here.kept('settings')).toMatchObject({ theme: 'dark', language: 'nl', name: 'Ada' });
    expect(here.kept('setups').map(({ setup }) => setup)).toEqual([ARMY, ARMY, OTHER]);
    expect(new Set(here.kept('setups').map(({ id }) => id)).size).toBe(3);
    expect(here.kept('lessons')).toEqual(['bomb', 'move', 'fight']);
    expect(here.kept('lesson-places')).toEqual([{ lesson: 'spy', exercise: 2, moves: [] }]);
    expect(here.kept('guesses')).toEqual([{ id: 'game', guesses: { 41: 'X', 42: 'F' } }]);
    expect(here.kept('player')).toBe('ours');
    expect(here.kept('of-a-later-release')).toEqual({ best: 3, seen: ['b', 'a'] });
  }
});

test('an army that is being arranged is covered, and follows its game to a copy', async () => {
  const saved = (await browser({ drafts: first([{ id: 'game', side: 'red', setup: ARMY }]) })).save();
  expect(JSON.stringify(saved)).not.toContain(ARMY.slice(0, 10));
  const here = await browser();
  here.load(saved, new Map([['game', 'copy']]));
  expect(here.kept('drafts')).toEqual([{ id: 'copy', side: 'red', setup: ARMY }]);
});

test('an older shape is read, and a newer one stops everything', async () => {
  const here = await browser({ lessons: first([]) });
  here.load({ 'new-game': first({ computer: { level: 5 } }) });
  expect(here.kept('new-game').computer.strength).toBe(20);
  expect(() => here.load({ lessons: first(['move']), setups: { version: 99, data: [] } })).toThrow('newer');
  expect(here.kept('lessons')).toEqual([]);
});

test.each([
  ['foreign', '[Format "1"]'],
  ['foreign', 'null'],
  ['damaged', JSON.stringify({ ...EMPTY, values: {} }).slice(0, -9)],
  ['damaged', JSON.stringify({ ...EMPTY, values: {}, seats: [{ id: 'game' }] })],
  ['damaged', JSON.stringify({ ...EMPTY, values: { lessons: [] } })],
  ['damaged', Buffer.from(JSON.stringify({ ...EMPTY, values: { player: first('Zoë') } }), 'latin1')],
  ['newer', JSON.stringify({ vaandel: 'everything', format: 2 })],
])('a file is refused as %s: %s', async (reason, text) => {
  await expect(readBackup(new Blob([text]))).rejects.toThrow(reason);
});

test('a file from a Windows editor reads the same', async () => {
  const backup = { ...EMPTY, values: { player: first('Zoë') } };
  const text = `\ufeff${JSON.stringify(backup, null, 2).replaceAll('\n', '\r\n')}`;
  expect(await readBackup(new Blob([text]))).toEqual(backup);
});
