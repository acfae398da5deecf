import { By, type WebDriver, type WebElement } from 'selenium-webdriver';
import { expect } from '@playwright/test';
import { test } from './drivers';

/** A Duel to its own end, in place of four moves, which are enough for taps, drags and mostly a fight. */
const TO_THE_END = Boolean(process.env.VAANDEL_TO_THE_END);
const MOVES = TO_THE_END ? Infinity : 4;

/** The page, as a player works it. */
class Player {
  constructor(private browser: WebDriver) {}

  all(selector: string): Promise<WebElement[]> {
    return this.browser.findElements(By.css(selector));
  }

  text(selector: string): Promise<string> {
    return this.browser.executeScript(
      'return document.querySelector(arguments[0])?.textContent ?? ""',
      selector,
    );
  }

  async sees(selector: string, text: RegExp): Promise<void> {
    await expect.poll(() => this.text(selector)).toMatch(text);
  }

  /** Presses a button, link or label, as often as it takes: a new dialog ignores the first half second. */
  async press(name: string, until: [string, RegExp], within = 'main'): Promise<void> {
    const control = `//${within}//*[self::button or self::a or self::label][normalize-space()="${name}"]`;
    await expect(async () => {
      if (until[1].test(await this.text(until[0]))) return;
      await this.browser.findElement(By.xpath(control)).click();
      await expect.poll(() => this.text(until[0]), { timeout: 3000 }).toMatch(until[1]);
    }).toPass({ timeout: 60_000 });
  }

  /** Waits for the computer, and says whether the game goes on. */
  async hasTurn(): Promise<boolean> {
    const isOver = async (): Promise<boolean> => (await this.all('[data-testid=ending]')).length > 0;
    const isMine = async (): Promise<boolean> => /Your move/.test(await this.text('[data-testid=status]'));
    await expect.poll(async () => (await isOver()) || (await isMine())).toBe(true);
    return !(await isOver());
  }

  /** Sends the foremost piece that can move as far ahead as it goes. */
  async advance(by: 'tap' | 'drag'): Promise<void> {
    const before = (await this.all('.ply')).length;
    for (const piece of await this.all('.movable')) {
      await piece.click();
      const [target] = await this.all('.target');
      if (!target) continue;
      if (by === 'tap') await target.click();
      else
        await this.browser
          .actions()
          .move({ origin: piece })
          .press()
          .move({ origin: target })
          .release()
          .perform();
      break;
    }
    await expect
      .poll(
        async () => (await this.all('.ply')).length > before + 1 || (await this.text('[data-testid=ending]')),
      )
      .toBeTruthy();
  }
}

test('a game against the computer, with a reload and its review', async ({ driver: browser, address }) => {
  const player = new Player(browser);
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  await browser.get(address);
  await player.sees('main', /Play the computer/);
  if (TO_THE_END) {
    test.setTimeout(600_000);
    await browser.findElement(By.css('form summary')).click();
    await player.press('Duel', ['form summary', /Duel/]);
  }
  await player.press('Play the computer', ['main', /Start the battle/]);
  await player.press('Start the battle', ['[data-testid=status]', /Your move/]);

  for (let move = 0; move < MOVES && (await player.hasTurn()); move++) {
    if (move === 2) {
      await browser.navigate().refresh();
      await expect.poll(async () => (await player.all('.ply')).length).toBe(4);
      await player.hasTurn();
    }
    await test.step(`move ${move + 1}`, () => player.advance(move % 2 ? 'drag' : 'tap'));
  }
  if (await player.hasTurn()) {
    await player.press('Resign', ['dialog[open]', /Resign this game/]);
    await player.press('Resign', ['[data-testid=ending]', /./], 'dialog[@open]');
  }
  if (TO_THE_END) console.log(await player.text('[data-testid=ending]'), (await player.all('.ply')).length);
  await player.press('Review', ['body', /The review is ready/]);
});
