import type { ReadSetup, ReadSetups } from '../../api/coach-types';
import { upload } from '../files/upload';
import type { NamedSetup } from './saved';

export interface Found {
  setups: (ReadSetup & NamedSetup)[];
  total: number;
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

/** Has the server read a file or a text. Setups that we exported get their names back. */
export async function readSetups(source: Blob | string): Promise<Found> {
  const { setups, total } = await upload<ReadSetups>('/setups/read', source);
  const text = await new Blob([source]).slice(0, LARGEST_EXPORT).text();
  const titles = [...text.matchAll(EXPORTED)].map(([, name, rows]) => ({
    name,
    setup: rows.replace(/\s+/g, '/'),
  }));
  const named = setups.map((read) => {
    const index = titles.findIndex(({ setup }) => setup === read.setup);
    return { ...read, name: index < 0 ? '' : titles.splice(index, 1)[0].name };
  });
  return { setups: named, total };
}
