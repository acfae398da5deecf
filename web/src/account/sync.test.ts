import { beforeEach, expect, test, vi } from 'vitest';

// The first test to open a page waits for all its modules to be compiled.
vi.setConfig({ testTimeout: 120_000 });

const ARMY = '2...X9..12/3........./........../....BF....';
const OTHER = '21..9X...B/..2....3.F/........../..........';
const ADA = { id: '1', name: 'Ada' };

const setup = (name, setup = ARMY) => ({ id: name, name, variant: 'barrage', setup });

let documents, trouble;

/** The documents' routes, for one account. */
async function serve(path, { method, body }) {
  const held = documents[path] ?? { version: 0, content: null };
  if (method === 'GET') return Response.json(held);
  const { version, content } = JSON.parse(body);
  if (version !== held.version) return Response.json({ code: 'stale-version' }, { status: 409 });
  documents[path] = { version: version + 1, content };
  if (trouble === 'lost') throw new Error('no reply');
  return Response.json(documents[path]);
}

/** A browser with storage of its own. */
async function browser() {
  const storage = {};
  const area = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  };
  vi.stubGlobal('localStorage', area);
  vi.resetModules();
  const [{ sync, isSynced }, { moveIn, moveOut }, { storedAs }] = [
    await import('./sync'),
    await import('./belongings'),
    await import('./documents'),
  ];
  const using =
    (act) =>
    (...values) => (vi.stubGlobal('localStorage', area), act(...values));
  return {
    storage,
    isSynced,
    sync: using((look = true) => sync(look)),
    moveIn: using(moveIn),
    moveOut: using(moveOut),
    keep: using((name, value) => (storedAs(name).value = value)),
    kept: (name) => storedAs(name).value,
    names: () =>
      storedAs('setups')
        .value.map(({ name }) => name)
        .sort(),
  };
}

/** Two browsers of one member, who has saved the setups `a` and `b`. */
async function twoDevices() {
  const [phone, laptop] = [await browser(), await browser()];
  phone.keep('setups', [setup('a')]);
  laptop.keep('setups', [setup('b')]);
  for (const device of [phone, laptop]) device.moveIn(ADA, true);
  for (const device of [phone, laptop, phone]) await device.sync();
  expect([phone.names(), laptop.names()]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
  return [phone, laptop];
}

beforeEach(() => {
  [documents, trouble] = [{}, null];
  vi.stubGlobal('fetch', serve);
  vi.stubGlobal('location', new URL('http://localhost/'));
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('sessionStorage', { getItem: () => null, removeItem() {}, clear() {} });
});

test('changes on two devices all count, and a removal stays', async () => {
  const [phone, laptop] = await twoDevices();
  phone.keep('setups', [setup('b'), setup('c')]);
  phone.keep('puzzles', { solved: ['one'], flawless: [], stumbled: [] });
  laptop.keep('setups', [setup('a'), setup('b', OTHER), setup('d')]);
  laptop.keep('puzzles', { solved: ['two'], flawless: ['two'], stumbled: [] });
  await phone.sync(false);
  await laptop.sync(false);
  await phone.sync();
  for (const device of [phone, laptop]) {
    expect(device.kept('setups')).toEqual([setup('b', OTHER), setup('d'), setup('c')]);
    expect(device.kept('puzzles').solved).toEqual(['two', 'one']);
    expect(device.isSynced()).toBe(true);
  }
});

test('a setup that both changed is kept in both forms', async () => {
  const [phone, laptop] = await twoDevices();
  phone.keep('setups', [setup('a', OTHER)]);
  laptop.keep('setups', [{ ...setup('a'), name: 'renamed' }]);
  for (const device of [phone, laptop, phone]) await device.sync();
  expect(phone.names()).toEqual(['a', 'renamed']);
  expect(new Set(phone.kept('setups').map(({ id }) => id)).size).toBe(2);
});

test('a setup that is removed after a lost reply stays removed', async () => {
  const [phone] = await twoDevices();
  phone.keep('setups', [setup('a'), setup('b'), setup('c')]);
  trouble = 'lost';
  await expect(phone.sync(false)).rejects.toThrow();
  trouble = null;
  phone.keep('setups', [setup('a'), setup('b')]);
  await phone.sync();
  expect(phone.names()).toEqual(['a', 'b']);
});

test('a server that has gone back removes nothing', async () => {
  const [phone, laptop] = await twoDevices();
  documents = {};
  await phone.sync();
  await laptop.sync();
  expect([phone.names(), laptop.names()]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
});

test('what a newer release wrote is left as it is', async () => {
  const path = '/api/account/documents/lessons';
  const newer = { 'lesson-places': { version: 99, data: 'x' }, medals: { version: 1, data: [] } };
  documents[path] = { version: 1, content: { values: newer } };
  const phone = await browser();
  phone.moveIn(ADA, true);
  phone.keep('lessons', ['move']);
  phone.keep('lesson-places', [{ lesson: 'spy', exercise: 1, moves: [] }]);
  await phone.sync();
  expect(documents[path].content.values).toEqual({ ...newer, lessons: { version: 1, data: ['move'] } });
  expect(phone.isSynced()).toBe(false);
});

test('what an ended session could not send waits for that member alone', async () => {
  const [phone, laptop] = await twoDevices();
  phone.keep('setups', [setup('b'), setup('c')]);
  phone.moveOut({ keepUnsent: true });
  phone.moveIn({ id: '2', name: 'Bo' }, true);
  expect(phone.names()).toEqual([]);
  phone.moveIn(ADA, true);
  await phone.sync();
  await laptop.sync();
  expect(laptop.names()).toEqual(['b', 'c']);
});

test("a guest's things can stay out of an account, and are back afterwards", async () => {
  await twoDevices();
  const shared = await browser();
  shared.keep('setups', [setup('guest')]);
  shared.moveIn(ADA, false);
  await shared.sync();
  expect(shared.names()).toEqual(['a', 'b']);
  shared.moveOut();
  expect(shared.names()).toEqual(['guest']);
  expect(JSON.stringify(shared.storage)).not.toMatch(/Ada|\\"a\\"/);
});
