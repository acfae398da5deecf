import { VARIANTS } from '../../board/ranks';
import type { Variant } from '../../board/types';
import type { Setup } from '../../setup/setup';
import { unite } from '../../storage/merge';
import { fields, Stored } from '../../storage/stored.svelte';
import { toast } from '../../ui/notify.svelte';
import { t } from './messages';

/** As many as the server lists from one file, so that an export can always be read back whole. */
const MOST_SAVED = 100;
export const LONGEST_NAME = 40;

export interface NamedSetup {
  name: string;
  variant: Variant;
  setup: Setup;
}

export interface SavedSetup extends NamedSetup {
  id: string;
}

export function isSavedSetup(entry: unknown): entry is SavedSetup {
  const { id, name, variant, setup } = fields(entry);
  return (
    typeof id === 'string' &&
    typeof name === 'string' &&
    VARIANTS.includes(variant as Variant) &&
    /^[X1-9BF.]{10}(\/[X1-9BF.]{10}){3}$/.test(String(setup))
  );
}

const stored = new Stored<SavedSetup[]>('setups', {
  version: 1,
  read: (data) => (Array.isArray(data) ? data.filter(isSavedSetup) : []),
  // One that was changed in either place is kept in both forms, even beyond MOST_SAVED.
  merge: (here, loaded) =>
    unite(here, loaded, ({ name, setup }) => setup + name).map((saved, index) =>
      index >= here.length && here.some(({ id }) => id === saved.id) ? { ...saved, id: randomId() } : saved,
    ),
});

/** Newest first; reactive. */
export function savedSetups(): SavedSetup[] {
  return stored.value;
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

function freeName(): string {
  for (let number = 1; ; number++) {
    const name = t('unnamed', { number });
    if (!stored.value.some((other) => other.name === name)) return name;
  }
}

/** Replaces the setup with this `id`, or else adds one. It tells the player how that went. */
export function saveSetup({ name, variant, setup }: NamedSetup, id?: string): SavedSetup | null {
  const known = stored.value.find((other) => other.id === id);
  if (!known && stored.value.length >= MOST_SAVED) {
    toast(t('full', { most: MOST_SAVED }), 'danger');
    return null;
  }
  const saved = {
    id: known?.id ?? randomId(),
    name: name.trim().slice(0, LONGEST_NAME) || freeName(),
    variant,
    setup,
  };
  stored.value = known
    ? stored.value.map((other) => (other === known ? saved : other))
    : [saved, ...stored.value];
  toast(t('saved', { name: saved.name }), 'good');
  return saved;
}

/** The saved setup that adding this one would only repeat. */
export function twinOf({ name, setup }: NamedSetup): SavedSetup | undefined {
  const title = name.trim().slice(0, LONGEST_NAME);
  return stored.value.find((saved) => saved.setup === setup && (!title || saved.name === title));
}

export function deleteSetup(id: string): void {
  stored.value = stored.value.filter((saved) => saved.id !== id);
}
