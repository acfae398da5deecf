import { expect, test, vi } from 'vitest';
// Compiled here, so that no test spends its time on that.
import './drafts';

const ORIGIN = '2...X9..12/3........./........../....BF....';
const EDITED = '21..9X...2/.........3/........../....FB....';

function storage(items = new Map()) {
  return { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
}

function openTab() {
  vi.resetModules();
  vi.stubGlobal('sessionStorage', storage());
  return import('./drafts');
}

// Every later release must pass this test as it stands.
test('the draft of version 1 opens whole, and work on it is there at the next visit', async () => {
  const draft = { id: 'a', name: 'Trap', variant: 'barrage', setup: EDITED, origin: ORIGIN };
  const items = new Map([['vaandel.workshop', JSON.stringify({ version: 1, data: draft })]]);
  vi.stubGlobal('localStorage', storage(items));
  const first = await openTab();
  expect(first.ownDraft()).toMatchObject(draft);
  first.keepDraft({ ...draft, name: 'Bluff' });

  const next = await openTab();
  expect(next.ownDraft()).toMatchObject({ ...draft, name: 'Bluff' });
  expect(next.otherDrafts()).toEqual([]);
});
