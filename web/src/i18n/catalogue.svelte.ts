import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGES, settings, type Language } from '../storage/settings';

type Messages = Record<string, string>;
export type Values = Record<string, string | number | boolean | Date>;

export interface Translate<Key extends string> {
  (key: Key, values?: Values): string;
  /** For keys made from what the server sent. */
  has(key: string): key is Key;
}

/** The first of the browser's languages that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((code) => code === tag.toLowerCase().split('-')[0]));
  return spoken.find(Boolean) ?? 'en';
}

/** The language in use; reactive. */
export function language(): Language {
  const chosen = settings().language;
  return chosen === 'auto' ? preferredLanguage(navigator.languages) : chosen;
}

const loaders: (() => Promise<void>)[] = [];

/** Fetches the language in use for every catalogue imported so far. */
export async function loadCatalogues(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
}

/**
 * Makes a feature's `t` from its folder of ICU messages, one JSON file a language.
 * `files` is `import.meta.glob('./*.json', { import: 'default' })`.
 */
export function catalogue<English extends Messages>(
  files: Record<string, () => Promise<unknown>>,
): Translate<keyof English & string> {
  let loaded: { code: Language; messages: Messages; formats: Record<string, IntlMessageFormat> } | undefined =
    $state.raw();

  async function load(): Promise<void> {
    const code = language();
    const messages = (await files[`./${code}.json`]()) as Messages;
    if (code === language() && code !== loaded?.code) loaded = { code, messages, formats: {} };
  }

  function translate(key: string, values?: Values): string {
    if (!loaded) return '';
    const { code, messages, formats } = loaded;
    formats[key] ??= new IntlMessageFormat(messages[key] ?? key, code, undefined, { ignoreTag: true });
    return formats[key].format(values) as string;
  }

  loaders.push(load);
  // A failure shows when the router waits for the same file.
  load().catch(() => {});
  return Object.assign(translate, {
    has: (key: string): key is keyof English & string => loaded?.messages[key] !== undefined,
  });
}
