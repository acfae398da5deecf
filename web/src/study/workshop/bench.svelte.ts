import { untrack } from 'svelte';
import { suggestSetup } from '../../api/games';
import type { Variant } from '../../board/types';
import { EMPTY_SETUP, unplaced } from '../../setup/setup';
import { Task } from '../../ui/task.svelte';
import { savedSetups, saveSetup, type NamedSetup, type SavedSetup } from '../setups/saved';
import { adoptDraft, BLANK, isEdited, keepDraft, ownDraft, type Draft, type KeptDraft } from './drafts';

/** The setup that is being worked on. It outlives a reload. Make it in a component. */
export class Bench {
  draft: Draft = $state({ ...ownDraft() });
  readonly suggesting = new Task();

  constructor() {
    $effect(() => {
      const draft = { ...this.draft };
      untrack(() => keepDraft(draft));
    });
  }

  /** The saved setup that the draft came from. */
  get source(): SavedSetup | undefined {
    return savedSetups().find(({ id }) => id === this.draft.id);
  }

  /** Whether nothing has been on the board yet, which is not so when the player cleared it. */
  get blank(): boolean {
    return this.draft.setup === EMPTY_SETUP && this.draft.origin === EMPTY_SETUP;
  }

  get complete(): boolean {
    return unplaced(this.draft.setup, this.draft.variant).length === 0;
  }

  get saved(): boolean {
    return this.source?.setup === this.draft.setup && this.source.name === this.draft.name;
  }

  /** The saved setup that already has the draft's name. */
  get namesake(): SavedSetup | undefined {
    return [this.source, ...savedSetups()].find((saved) => saved?.name === this.draft.name.trim());
  }

  /** Whether the draft is its source under a new name. */
  get renamed(): boolean {
    return this.source?.setup === this.draft.setup && !this.namesake && this.draft.name.trim() !== '';
  }

  get edited(): boolean {
    return isEdited(this.draft);
  }

  open({ id = '', name, variant, setup }: NamedSetup & { id?: string }): void {
    this.draft = { id, name, variant, setup, origin: setup };
  }

  resume(draft: KeptDraft): void {
    adoptDraft(draft);
    this.draft = { ...draft };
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

  /** Adds the draft to the saved setups, under a free name if its own is taken. */
  add(): void {
    const saved = saveSetup({ ...this.draft, name: this.namesake ? '' : this.draft.name });
    if (saved) this.open(saved);
  }

  /** Puts the draft in the place of a saved setup. */
  replace({ id }: SavedSetup): void {
    const saved = saveSetup(this.draft, id);
    if (saved) this.open(saved);
  }
}
