import { EMPTY_SETUP, type Setup } from '../../setup/setup';
import { unite } from '../../storage/merge';
import { fields, Stored } from '../../storage/stored.svelte';
import { isSavedSetup, randomId, savedSetups, type SavedSetup } from '../setups/saved';

export interface Draft extends SavedSetup {
  /** The setup as it was suggested, opened or saved: the player's own work is whatever differs. */
  origin: Setup;
}

export const BLANK: Draft = { id: '', name: '', variant: 'classic', setup: EMPTY_SETUP, origin: EMPTY_SETUP };

/** A draft with the key of its place in the list that all tabs share. */
export interface KeptDraft extends Draft {
  key: string;
}

/** Version 1 had one draft, without a key. */
function readDraft(data: unknown): KeptDraft[] {
  const { origin, key = 'first' } = fields(data);
  return isSavedSetup(data) ? [{ ...data, origin: String(origin), key: String(key) }] : [];
}

/** The latest draft first, then every other that holds unsaved work. */
const shared = new Stored<KeptDraft[]>('workshop', {
  version: 2,
  read: (data) => (Array.isArray(data) ? data : [data]).flatMap(readDraft),
  merge(here, loaded) {
    const added = loaded.filter(isEdited).map((draft) => ({ ...draft, key: randomId() }));
    return unite(here, added, ({ setup }) => setup);
  },
});

const tab = new Stored<KeptDraft | undefined>('workbench', {
  version: 1,
  perTab: true,
  read: (data) => readDraft(data).at(0),
});

/** Whether opening something else would lose work. */
export function isEdited({ setup, origin }: Draft): boolean {
  return setup !== origin && setup !== EMPTY_SETUP;
}

function isSame(a: Draft, b: Draft): boolean {
  return (['id', 'name', 'variant', 'setup', 'origin'] as const).every((field) => a[field] === b[field]);
}

/** This tab's draft. A new tab carries on with the latest. */
export function ownDraft(): KeptDraft {
  return tab.value ?? (tab.value = shared.value.at(0) ?? { ...BLANK, key: randomId() });
}

/** Stores this tab's draft: in a new place, when another tab has meanwhile put its own work in the old one. */
export function keepDraft(draft: Draft): void {
  const own = ownDraft();
  const held = shared.value.find(({ key }) => key === own.key);
  const taken = held !== undefined && !isSame(held, own);
  if (held && !taken && isSame(own, draft)) return;
  const kept = (tab.value = { ...draft, key: taken ? randomId() : own.key });
  shared.value = [kept, ...shared.value.filter((other) => other.key !== kept.key && isUnsaved(other))];
}

/** Gives up this tab's draft for one of `otherDrafts`. */
export function adoptDraft(draft: KeptDraft): void {
  keepDraft(BLANK);
  tab.value = draft;
}

/** The unsaved work of other tabs, open or closed; reactive. */
export function otherDrafts(): KeptDraft[] {
  return shared.value.filter((other) => other.setup !== tab.value?.setup && isUnsaved(other));
}

function isUnsaved(draft: Draft): boolean {
  return isEdited(draft) && savedSetups().every(({ setup }) => setup !== draft.setup);
}

// A second tab that carries on with our draft takes its place, so ours needs a new one before this tab closes.
globalThis.addEventListener?.('storage', () => {
  if (tab.value && isUnsaved(tab.value)) keepDraft(tab.value);
});
