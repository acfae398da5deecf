import { beforeEach, expect, test, vi } from 'vitest';
// Compiled here, so that no test spends its time on that.
import './saved';

const SETUP = '2...X9..12/3........./........../....BF....';
const trap = { name: 'Trap', variant: 'barrage', setup: SETUP };
let items;

/** As a new visit would: what is saved is read when the module loads. */
async function visit() {
  vi.resetModules();
  const saved = await import('./saved');
  await (await import('../../i18n/catalogue.svelte')).loadCatalogues();
  return saved;
}

beforeEach(() => {
  items = new Map();
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
});

// Every later release must pass this test as it stands.
test('setups saved in version 1 open, and a damaged one does not take the others with it', async () => {
  items.set(
    'vaandel.setups',
    `{"version":1,"data":[{"id":"a"},{"id":"b","name":"Trap","variant":"barrage","setup":"${SETUP}"}]}`,
  );
  expect((await visit()).savedSetups()).toEqual([{ id: 'b', ...trap }]);
});

test('setups are added, named, replaced and deleted, and outlast the visit', async () => {
  const { saveSetup, deleteSetup } = await visit();
  const [first, second] = [saveSetup(trap), saveSetup({ ...trap, name: ' ' })];
  saveSetup({ ...trap, name: '' });
  saveSetup({ ...trap, name: 'Bluff' }, first.id);
  deleteSetup(second.id);
  expect((await visit()).savedSetups().map(({ name }) => name)).toEqual(['Setup 2', 'Bluff']);
});

test('a full list refuses one more and loses none', async () => {
  const { saveSetup, savedSetups } = await visit();
  const [oldest] = Array.from({ length: 100 }, () => saveSetup(trap));
  expect(saveSetup(trap)).toBeNull();
  expect(savedSetups()).toHaveLength(100);
  expect(saveSetup({ ...trap, name: 'Renamed' }, oldest.id)).toMatchObject({ name: 'Renamed' });
});
