import type { ReadSetup, ReadSetups } from '../../api/coach-types';
import { upload } from '../files/upload';
import type { NamedSetup } from './saved';

export interface Found {
  setups: (ReadSetup & NamedSetup)[];
  total: number;
  /** The files that gave no setup. A typed text has no name. */
  failures: { name: string; error: unknown }[];
}

/** More than any export of ours; a larger file is not searched for names. */
const LARGEST_EXPORT = 64_000;
const EXPORTED = /^# (.+)\r?\n((?:[X1-9BF.]{10}\r?\n){3}[X1-9BF.]{10})$/gm;

/** A link to download, in plain text that people and `vaandel setup read` can read too: a title, then four rows. */
export function exportLink(setups: readonly NamedSetup[]): string {
  const text = setups.map(({ name, setup }) => `# ${name}\n${setup.replaceAll('/', '\n')}\n`).join('\n');
  // Through bytes, which mend half a character where a name was cut.
  const whole = new TextDecoder().decode(new TextEncoder().encode(text));
  return `data:text/plain;charset=utf-8,${encodeURIComponent(whole)}`;
}

/** Has the server read files or a text. A faulty file does not stop the others. */
export async function readSetups(sources: readonly (File | string)[]): Promise<Found> {
  const found: Found = { setups: [], total: 0, failures: [] };
  for (const source of sources) {
    const name = typeof source === 'string' ? '' : source.name;
    try {
      const { setups, total } = await upload<ReadSetups>('/setups/read', source);
      const untitled = total === 1 ? name.replace(/\.\w+$/, '') : '';
      found.setups.push(...(await titled(setups, source, untitled)));
      found.total += total;
    } catch (error) {
      found.failures.push({ name, error });
    }
  }
  return found;
}

/** Setups that we exported get their names back, and the others are called `untitled`. */
async function titled(
  setups: ReadSetup[],
  source: Blob | string,
  untitled: string,
): Promise<Found['setups']> {
  const text = await new Blob([source]).slice(0, LARGEST_EXPORT).text();
  const titles = [...text.matchAll(EXPORTED)].map(([, name, rows]) => ({
    name,
    setup: rows.replace(/\s+/g, '/'),
  }));
  return setups.map((read) => {
    const index = titles.findIndex(({ setup }) => setup === read.setup);
    return { ...read, name: index < 0 ? untitled : titles.splice(index, 1)[0].name };
  });
}
