import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { test } from './support/fixtures';
import { labels, SKIRMISH } from './support/games';

const DATA = process.env.VAANDEL_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url));

/** A path in the outside data. Without that data the test is skipped, unless the data is required. */
export function outsideData(...path: string[]): string {
  test.skip(!existsSync(DATA) && !process.env.VAANDEL_REQUIRE_DATA, `no outside data at ${DATA}`);
  return join(DATA, ...path);
}

/** Drops files on the page together, as from a file manager. */
export async function dropAll(page: Page, files: Record<string, Buffer | string>): Promise<void> {
  await page.getByRole('heading', { level: 1 }).waitFor({ state: 'attached' });
  await page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] })),
  );
}

export function drop(page: Page, name: string, content: Buffer | string): Promise<void> {
  return dropAll(page, { [name]: content });
}

/** The text of the file that a link saves. */
export async function download(page: Page, link: string): Promise<string> {
  const saved = page.waitForEvent('download');
  await page.getByRole('link', { name: link, exact: true }).click();
  return readFileSync(await (await saved).path(), 'utf8');
}

/** The skirmish as a record, with names and a comment that would be markup if they were not kept as text. */
export const RECORD = `[Red "<b>Anna</b>"]
[Blue "Bo"]
[RedSetup "${SKIRMISH.redSetup}"]
[BlueSetup "${SKIRMISH.blueSetup}"]

${SKIRMISH.moves[0]} {<i>too hasty</i>} ${SKIRMISH.moves.slice(1).join(' ')}
`;

/** Red's four rows as the board names them, in the notation of a setup. */
export async function setupOnBoard(page: Page): Promise<string> {
  const names = await labels(page);
  const letter = (name: string): string =>
    /\((\d+)\)/.exec(name)?.[1].replace('10', 'X') ?? /Bomb|Flag/.exec(name)?.[0][0] ?? '.';
  return [4, 3, 2, 1]
    .map((row) => [...'abcdefghij'].map((file) => letter(names[file + row])).join(''))
    .join('/');
}
