import { fields, oneOf, Stored } from './stored.svelte';

export const LANGUAGES = ['en', 'nl', 'de', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Settings {
  language: Language | 'auto';
  theme: 'auto' | 'light' | 'dark';
  /** The number that the marshal wears. */
  marshal: 10 | 1;
  sound: boolean;
  /** Whether an opponent's set phrases are shown. */
  phrases: boolean;
  name: string;
}

const stored = new Stored<Settings>('settings', {
  version: 1,
  read(data) {
    const { language, theme, marshal, sound, phrases, name } = fields(data);
    return {
      language: oneOf(language, ['auto', ...LANGUAGES]),
      theme: oneOf(theme, ['auto', 'light', 'dark']),
      marshal: oneOf(marshal, [10, 1]),
      sound: oneOf(sound, [true, false]),
      phrases: oneOf(phrases, [true, false]),
      name: typeof name === 'string' ? name : '',
    };
  },
});

/** The player's settings; reactive. */
export function settings(): Settings {
  return stored.value;
}

export function changeSettings(change: Partial<Settings>): void {
  stored.value = { ...stored.value, ...change };
}
