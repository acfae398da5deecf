import { untrack } from 'svelte';
import { suggestSetup } from '../../api/games';
import type { Variant } from '../../board/types';
import { EMPTY_SETUP, unplaced, type Setup } from '../../setup/setup';
import { fields, Stored } from '../../storage/stored.svelte';
import { Task } from '../../ui/task.svelte';
import { isSavedSetup, savedSetups, saveSetup, type NamedSetup, type SavedSetup } from '../setups/saved';

interface Draft extends SavedSetup {
  /** The setup as it was suggested, opened or saved: the player's own work is whatever differs. */
  origin: Setup;
}

const BLANK: Draft = { id: '', name: '', variant: 'classic', setup: EMPTY_SETUP, origin: EMPTY_SETUP };

const stored = new Stored<Draft>('workshop', {
  version: 1,
  read: (data) => (isSavedSetup(data) ? { ...data, origin: String(fields(data).origin) } : BLANK),
});

/** The setup that is being worked on. It outlives a reload. Make it in a component. */
export class Bench {
  draft: Draft = $state({ ...stored.value });
  readonly suggesting = new Task();

  constructor() {
    $effect(() => {
      const draft = { ...this.draft };
      untrack(() => (stored.value = draft));
    });
  }

  /** The saved setup that the draft came from. */
  get source(): SavedSetup | undefined {
    return savedSetups().find(({ id }) => id === this.draft.id);
  }

  get complete(): boolean {
    return unplaced(this.draft.setup, this.draft.variant).length === 0;
  }

  get saved(): boolean {
    return this.source?.setup === this.draft.setup && this.source.name === this.draft.name;
  }

  /** Whether opening something else would lose work. */
  get edited(): boolean {
    return this.draft.setup !== this.draft.origin && this.draft.setup !== EMPTY_SETUP;
  }

  open({ id = '', name, variant, setup }: NamedSetup & { id?: string }): void {
    this.draft = { id, name, variant, setup, origin: setup };
  }

  async begin(variant: Variant): Promise<void> {
    this.open({ ...BLANK, variant });
    await this.suggest();
  }

  async suggest(): Promise<void> {
    // When another draft is opened meanwhile, the answer goes to the old one, where it does no harm.
    const { draft } = this;
    await this.suggesting.run(async () => (draft.origin = draft.setup = await suggestSetup(draft.variant)));
  }

  save({ asNew = false } = {}): void {
    const { id, name } = this.draft;
    const unique = asNew && name === this.source?.name ? '' : name;
    const saved = saveSetup({ ...this.draft, name: unique }, asNew ? undefined : id);
    if (saved) this.open(saved);
  }
}
