import { router } from '../app/router.svelte';
import { clearAnnouncements } from '../ui/notify.svelte';
import { analysisOf, type Analysis } from './analysis';
import { keepAnalysis, keptAnalyses } from './kept';
import { decode, encode, isAnalysis, PATH, type Unreadable } from './link';
import type { Position } from './position';

/** For a first visit: a general in the marshal's path, and a spy that may be anywhere. */
const EXAMPLE = 'Ba1.Fb1.Bc1s.Bb2.1d4m.3i3m.2a4.9e4ms.7j5ms_Xe6ms.3b7m.6f8m.2j8m.Bi9.Bh10.Fi10.Bj10_red';
/** Browsers limit how often the address may change. */
const ADDRESS_MS = 350;

/** The analysis on show. Each change goes to this browser's storage and into the address. */
export class Desk {
  analysis: Analysis = $state.raw(decode(EXAMPLE) as Analysis);
  /** Why the address cannot be read. */
  trouble: Unreadable | null = $state.raw(null);
  /** Grows whenever another analysis takes the place of this one. */
  opened = $state(0);
  /** What the editor was opened from. */
  before: Analysis | null = $state.raw(null);

  #code = '';
  #draft = '';
  #addressed = '';
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** Shows what the address names, or else what was worked on last. */
  follow(fragment: string): void {
    if (fragment && fragment === this.#addressed) return;
    this.close();
    this.#addressed = '';
    const read = fragment
      ? decode(fragment)
      : keptAnalyses()
          .map(({ id }) => decode(id))
          .find(isAnalysis);
    if (!read || isAnalysis(read)) this.open(read ?? this.analysis);
    else this.trouble = read;
  }

  /** What was on show stays among the kept ones. */
  open(analysis: Analysis): void {
    clearAnnouncements();
    [this.analysis, this.trouble, this.before, this.#code] = [analysis, null, null, encode(analysis)];
    this.opened++;
    this.#address();
  }

  change(changes: Partial<Analysis>): void {
    const before = this.#code;
    this.analysis = { ...this.analysis, ...changes };
    this.#code = encode(this.analysis);
    keepAnalysis(this.#code, before);
    this.#address();
  }

  edit(position: Position): void {
    const before = this.analysis;
    this.open({ ...analysisOf(position, before.rules), editing: true });
    [this.before, this.#draft] = [before, this.#code];
  }

  /** An editor that is left as it was found gives the lines back. */
  finishEditing(): void {
    if (this.before && this.#code === this.#draft) return this.open(this.before);
    this.change({ editing: false });
  }

  close(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
  }

  #address(): void {
    if (this.#pause !== undefined || this.#addressed === this.#code) return;
    this.#addressed = this.#code;
    router.rewrite(`${PATH}#${this.#code}`);
    this.#pause = setTimeout(() => (this.close(), this.#address()), ADDRESS_MS);
  }
}
