/** What went wrong with this browser's storage, for the shell to tell the player. */
export const storageTrouble: { kind: 'newer' | 'unavailable' | null } = $state({ kind: null });

export interface Format<T> {
  /** Raise it when the shape changes, and keep reading the older shapes in `read`. */
  version: number;
  /** Keeps it in sessionStorage: it outlives a reload, and other tabs do not see it. */
  perTab?: boolean;
  /** Makes a sound value of whatever was stored; `data` is undefined when nothing was. */
  read: (data: unknown, version: number) => T;
}

/**
 * A reactive value kept in localStorage as `{version, data}` and shared between tabs.
 * What a newer release wrote is never overwritten, and what cannot be parsed is set aside.
 */
export class Stored<T> {
  #key: string;
  #format: Format<T>;
  #value: T;
  #newer = false;

  constructor(name: string, format: Format<T>) {
    this.#key = `vaandel.${name}`;
    this.#format = format;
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
    if (this.#newer) return;
    try {
      this.#area.setItem(this.#key, JSON.stringify({ version: this.#format.version, data }));
    } catch {
      storageTrouble.kind = 'unavailable';
    }
  }

  get #area(): Storage {
    return this.#format.perTab ? sessionStorage : localStorage;
  }

  #load(): T {
    const { version, read } = this.#format;
    const envelope = this.#envelope();
    this.#newer = envelope !== null && envelope.version > version;
    if (this.#newer) storageTrouble.kind = 'newer';
    return envelope && !this.#newer ? read(envelope.data, envelope.version) : read(undefined, version);
  }

  #envelope(): { version: number; data: unknown } | null {
    try {
      const text = this.#area.getItem(this.#key);
      if (text === null) return null;
      const { version, data } = fields(parsed(text));
      if (typeof version === 'number') return { version, data };
      this.#area.setItem(`${this.#key}.unreadable`, text);
    } catch {
      storageTrouble.kind = 'unavailable';
    }
    return null;
  }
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
