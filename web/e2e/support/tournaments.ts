import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export function tab(page: Page, name: string) {
  return page.getByRole('radio', { name, exact: true });
}

export function board(page: Page, number: number) {
  return page.getByRole('listitem', { name: `Board ${number}`, exact: true });
}

/** The link in the organiser's invitation, from its path on. */
export async function invitation(organiser: Page): Promise<string> {
  await organiser.getByRole('button', { name: 'Invite', exact: true }).click();
  await organiser.getByRole('button', { name: 'Link for this computer only' }).click();
  const { pathname, hash } = new URL(await organiser.getByLabel('Link', { exact: true }).inputValue());
  await organiser.keyboard.press('Escape');
  return pathname + hash;
}

/** The standings on show, as `[place, name, points]`. */
export async function expectTable(page: Page, rows: (string | number)[][]): Promise<void> {
  const read = () =>
    page
      .getByRole('table', { name: 'Standings' })
      .locator('tbody tr')
      .evaluateAll((found) =>
        found.map((row) =>
          [...row.children].slice(0, 3).map((cell) => (cell as HTMLElement).innerText.split('\n')[0].trim()),
        ),
      );
  await expect.poll(read).toEqual(rows.map((row) => row.map(String)));
}
