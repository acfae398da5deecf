import { mergeAny } from './merge';

/** What went wrong with this browser's storage, for the shell to tell the player. */
export const storageTrouble: { kind: 'newer' | 'unavailable' | null } = $state({ kind: null });

export interface Format<T> {
  /** Raise it when the shape changes, and keep reading the older shapes in `read`. */
  version: number;
  /** Keeps it in sessionStorage: it outlives a reload, and other tabs do not see it. */
  perTab?: boolean;
  /** Makes a sound value of whatever was stored; `data` is undefined when nothing was. */
  read: (data: unknown, version: number) => T;
  /** How it goes into the file of "Save everything", if not as it is. `covered` is for what holds a secret army. */
  backup?: 'never' | 'covered';
  /** Joins what such a file holds with what is here, losing neither. The default is `mergeAny`. */
  merge?(this: void, here: T, loaded: T): T;
}

export interface Envelope {
  version: number;
  data: unknown;
}

/** The values that all tabs share, by name, as far as their modules are loaded. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing on screen depends on it.
export const storedValues = new Map<string, Stored<unknown>>();
const tabValues: Stored<unknown>[] = [];

/** Forgets what only this tab keeps, also for modules that are not loaded. */
export function clearTabValues(): void {
  for (const stored of tabValues) stored.clear();
  try {
    sessionStorage.clear();
  } catch {
    // A browser that blocks it has nothing in it.
  }
}

/**
 * A reactive value kept in localStorage as `{version, data}` and shared between tabs.
 * What a newer release wrote is never overwritten, and what cannot be parsed is set aside.
 */
export class Stored<T> {
  #key: string;
  readonly format: Format<T>;
  #value: T;
  #newer = false;
  #written = false;

  constructor(name: string, format: Format<T>) {
    this.#key = `vaandel.${name}`;
    this.format = format;
    if (format.perTab) tabValues.push(this);
    else storedValues.set(name, this);
    this.#value = $state.raw(this.#load());
    globalThis.addEventListener?.('storage', (event) => {
      if (event.key === this.#key || event.key === null) this.#value = this.#load();
    });
  }

  get value(): T {
    return this.#value;
  }

  /** Assign a new value to save it; changing the old one in place does nothing. */
  set value(data: T) {
    this.#value = data;
    this.#written = true;
    if (this.#newer) return;
    try {
      this.#area.setItem(this.#key, JSON.stringify({ version: this.format.version, data }));
    } catch {
      storageTrouble.kind = 'unavailable';
    }
  }

  /** What it is when nothing is stored. */
  get blank(): T {
    return this.format.read(undefined, this.format.version);
  }

  /** False while it is blank because nothing readable is stored, which is not the same as emptied. */
  get isWritten(): boolean {
    return this.#written;
  }

  /** Two of its values as one, losing neither. */
  merged(here: T, other: T): T {
    return this.format.merge?.(here, other) ?? (mergeAny(here, other, this.blank) as T);
  }

  clear(): void {
    this.#value = this.blank;
    this.#written = false;
    this.unsave();
  }

  /** Keeps the value in this page only, until it is assigned again. */
  unsave(): void {
    if (this.#newer) return;
    try {
      this.#area.removeItem(this.#key);
    } catch {
      storageTrouble.kind = 'unavailable';
    }
  }

  get #area(): Storage {
    return this.format.perTab ? sessionStorage : localStorage;
  }

  #load(): T {
    const { version, read } = this.format;
    const envelope = envelopeOf(this.#key, () => this.#area);
    this.#newer = envelope !== null && envelope.version > version;
    if (this.#newer) storageTrouble.kind = 'newer';
    this.#written = envelope !== null && !this.#newer;
    return envelope && !this.#newer ? read(envelope.data, envelope.version) : read(undefined, version);
  }
}

/** What is stored under a key. The area comes late, since a browser that blocks it throws at its mention. */
export function envelopeOf(key: string, area = (): Storage => localStorage): Envelope | null {
  try {
    const text = area().getItem(key);
    if (text === null) return null;
    const { version, data } = fields(parsed(text));
    if (typeof version === 'number') return { version, data };
    area().setItem(`${key}.unreadable`, text);
  } catch {
    storageTrouble.kind = 'unavailable';
  }
  return null;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The fields of a stored object, or none when it is something else. */
export function fields(data: unknown): Record<string, unknown> {
  return typeof data === 'object' && data !== null ? (data as Record<string, unknown>) : {};
}

/** `value` when it is among `options`, and otherwise the first of them. */
export function oneOf<const T>(value: unknown, options: readonly T[]): T {
  return options.includes(value as T) ? (value as T) : options[0];
}
