import { beforeEach, expect, test, vi } from 'vitest';
// Compiled here, so that no test spends its time on that.
import './imported';

// Full lists take a while on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

let items;

function visit() {
  vi.resetModules();
  return import('./imported');
}

function games(file, count) {
  return Array.from({ length: count }, (_, index) => ({
    ...{ source: `${file}#${index + 1}`, id: `${file}-${index}`, names: { red: 'Zoë', blue: null } },
    ...{ variant: 'duel', plies: index, result: 'blue', ending: 'flag', date: '2015.03.01' },
  }));
}

beforeEach(() => {
  items = new Map();
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
});

// Every later release must pass this test as it stands.
test('a full list of version 1 opens whole, and is whole after it is stored again', async () => {
  const old = games('old.vgn', 5000);
  items.set('vaandel.imported', JSON.stringify({ version: 1, data: old }));
  const { importedGames, keepImported } = await visit();
  expect(importedGames()).toEqual(old);
  keepImported(games('new.vgn', 5000));
  expect((await visit()).importedGames()).toEqual([...games('new.vgn', 5000), ...old]);
});

test('a full list loses no game, says how many found no room, and has room after a removal', async () => {
  const { importedGames, keepImported, forgetImported, byFile, MOST_IMPORTED } = await visit();
  const sizes = () => byFile(importedGames()).map(({ name, games }) => [name, games.length]);
  keepImported(games('2015.zip/a.vgn', MOST_IMPORTED - 2));
  expect(keepImported(games('b.vgn', 5))).toBe(3);
  expect(sizes()).toEqual([
    ['b.vgn', 2],
    ['2015.zip', MOST_IMPORTED - 2],
  ]);
  forgetImported(games('2015.zip/a.vgn', 3));
  expect(keepImported(games('b.vgn', 5))).toBe(0);
  expect(sizes()).toEqual([
    ['b.vgn', 5],
    ['2015.zip', MOST_IMPORTED - 5],
  ]);
});
