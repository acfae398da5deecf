import type { Side } from '../board/types';
import type { Setup } from '../setup/setup';
import { unite } from '../storage/merge';
import { fields, Stored } from '../storage/stored.svelte';

const MOST_DRAFTS = 10;
const SHAPE = /^[X1-9BF.]{10}(\/[X1-9BF.]{10}){3}$/;

interface Draft {
  id: string;
  side: Side;
  setup: Setup;
}

const stored = new Stored<Draft[]>('drafts', {
  version: 1,
  backup: 'covered',
  merge: (here, loaded) => unite(here, loaded, ({ id, side }) => id + side),
  read: (data) =>
    Array.isArray(data) ? data.filter((draft) => SHAPE.test(String(fields(draft).setup))) : [],
});

/** The army as the player left it, so that a reload or a failing server costs no work. */
export function draftOf(id: string, side: Side): Setup | undefined {
  return stored.value.find((draft) => draft.id === id && draft.side === side)?.setup;
}

export function keepDraft(id: string, side: Side, setup: Setup): void {
  const others = stored.value.filter((draft) => draft.id !== id || draft.side !== side);
  stored.value = [{ id, side, setup }, ...others].slice(0, MOST_DRAFTS);
}
