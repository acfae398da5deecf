// Through whole games in each mode, neither the document nor the accessibility tree holds a rank that its viewer may not know.
import type { Page } from '@playwright/test';
import type { Rank, Seat, Side, View } from '../src/api/types';
import { DOUBLE_TAP_MS } from '../src/ui/doubleTap';
import { Auditor } from './support/auditor';
import { expect, interceptable, PHONE, square, tapMove, test } from './support/fixtures';
import { button, myTurn, recklessMove, seatTwo, sit, SKIRMISH } from './support/games';

const ARMY: Rank[] = ['X', '9', '3', '2', '2', '1', 'B', 'F'];

function rankOn(view: View, move: string): Rank {
  return view.pieces.find((piece) => piece.square === move.split('-')[0])!.rank!;
}

/** Waits until the page has played the game's last move out, cutting fights short as an impatient player does. */
async function catchUp(page: Page, view: View): Promise<void> {
  const marked = page.locator('.ply[aria-current]');
  await expect(async () => {
    await page.keyboard.press('Escape');
    expect(await marked.allTextContents()).toEqual([expect.stringContaining(view.moves.at(-1)!.move)]);
  }).toPass({ intervals: [50] });
}

type Haste = (page: Page, spot: { x: number; y: number }) => Promise<void>;

/** What a hand does straight after a move, on the spot where the cover's button comes. The page's clock is ours. */
const HASTE: Record<string, Haste> = {
  async 'a double tap'(page, { x, y }) {
    for (const pause of [0, 200]) {
      await page.clock.runFor(pause);
      await page.touchscreen.tap(x, y);
    }
  },
  async 'Enter, three times'(page) {
    for (const pause of [0, 300, 1500]) {
      await page.clock.runFor(pause);
      await page.keyboard.press('Enter');
    }
  },
  async 'a long press'(page, spot) {
    const finger = await page.context().newCDPSession(page);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot] });
    await page.clock.runFor(1500);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  },
  async 'a mouse that keeps clicking'(page, { x, y }) {
    for (let click = 0; click < 5; click++) {
      await page.mouse.click(x, y);
      await page.clock.runFor(400);
    }
  },
  async 'a screen reader that activates what has the focus'(page) {
    for (const pause of [0, 3000]) {
      await page.clock.runFor(pause);
      await page.evaluate(() => (document.activeElement as HTMLElement).click());
    }
  },
};

for (const aids of [true, false]) {
  const mode = `memory aids ${aids ? 'on' : 'off'}`;

  test(`one screen, ${mode}`, async ({ visitor, server }) => {
    const page = await visitor({ viewport: PHONE, hasTouch: true });
    const auditor = await Auditor.watch(page, { shared: true, aids });
    const seat: Seat = await server.call('POST', '/games', { opponent: 'local', variant: 'barrage', aids });
    const viewOf = (side: Side): Promise<View> =>
      server.call('GET', `/games/${seat.id}`, undefined, side === 'red' ? seat.token : seat.other_token);
    // With the second game starting further along the list, each kind of haste meets a fight.
    const hastes = Object.entries(HASTE);
    let turn = aids ? 0 : 2;

    await interceptable(page);
    await page.clock.install({ time: 0 });
    await sit(page, seat);
    const show = button(page, 'Show my army');
    const box = (await show.boundingBox())!;
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await page.clock.pauseAt(3_600_000);

    async function lift(viewer: Side): Promise<void> {
      await page.clock.runFor(1000);
      await show.tap();
      await expect(page.getByRole('gridcell', { name: /Flag/ })).toBeVisible();
      // Until then, a tap on a square that was under the button is the rest of a double tap.
      await page.clock.runFor(DOUBLE_TAP_MS);
      await auditor.audit(`${viewer} looks`, { viewer, moves: (await viewOf(viewer)).moves });
    }

    async function handOver(delay: number, last: () => Promise<void>): Promise<void> {
      const [name, haste] = hastes[turn++ % hastes.length];
      const reply = page.waitForResponse(/\/(moves|setup)\?/);
      await last();
      await (await reply).finished();
      await page.evaluate(() => scrollTo(0, 0));
      await page.clock.runFor(delay);
      await haste(page, spot);
      await page.clock.runFor(4000);
      const { moves, phase } = await viewOf('red');
      await auditor.audit(`after ply ${moves.length} and ${name}`, { viewer: null, moves });
      if (phase === 'over') return;
      await expect(show).toBeVisible();
      // "Can go to a5, a6, a7" names no rank, and tells one all the same.
      for (const line of await page.getByRole('log').locator('p').allTextContents()) {
        expect(line).toMatch(/^(Red|Blue) (moved|attacked)/);
      }
    }

    for (const viewer of ['red', 'blue'] as const) {
      await lift(viewer);
      await button(page, 'Clear').click();
      for (const name of SKIRMISH[viewer]) await square(page, name).click();
      await auditor.audit(`${viewer} sets up`, { viewer, moves: [], handled: ARMY });
      await handOver(100, () => button(page, 'I am ready').press('Enter'));
    }
    for (const [ply, move] of SKIRMISH.moves.entries()) {
      const viewer = ply % 2 ? 'blue' : 'red';
      const [[from, to], view] = [move.split('-'), await viewOf(viewer)];
      await lift(viewer);
      await square(page, from).tap();
      await auditor.audit(`${viewer} picks ${from}`, {
        viewer,
        moves: view.moves,
        handled: [rankOn(view, move)],
      });
      // By then the cover has just come, or a fight is on show.
      await handOver(750, () => square(page, to).tap());
    }
    await expect(page.getByTestId('ending')).toContainText('Red took the flag.');
    expect(auditor.facesSeen).toBeGreaterThan(100);
  });

  test(`a friend and a spectator, ${mode}`, { tag: '@server' }, async ({ page, visitor, server }) => {
    const spectator = await visitor();
    const auditors = [await Auditor.watch(page, { aids }), await Auditor.watch(spectator, { aids })];
    const { red, blue } = await seatTwo(server, { aids });
    const path = `/games/${red.id}`;
    const handled: Rank[] = [];

    await server.call('PUT', `${path}/setup`, { setup: SKIRMISH.blueSetup }, blue.token);
    await Promise.all([sit(page, red), spectator.goto(`/game/${red.id}`)]);
    await expect(spectator.getByTestId('player-blue')).toContainText(/Ready|Offline/);
    await server.call('PUT', `${path}/setup`, { setup: SKIRMISH.redSetup }, red.token);

    let view: View = await server.call('GET', path, undefined, red.token);
    for (const [ply, move] of SKIRMISH.moves.entries()) {
      if (ply % 2) await server.call('POST', `${path}/moves`, { ply, move }, blue.token);
      else {
        await myTurn(page);
        handled.push(rankOn(view, move));
        await tapMove(page, move);
      }
      while (view.ply === ply)
        view = await server.call('GET', `${path}?wait=${view.version}`, undefined, red.token);
      await Promise.all([catchUp(page, view), catchUp(spectator, view)]);
      await auditors[0].audit(`Red after ${move}`, {
        viewer: 'red',
        moves: view.moves,
        handled: handled.slice(-1),
      });
      await auditors[1].audit(`a spectator after ${move}`, { viewer: null, moves: view.moves });
    }
    await expect(spectator.getByTestId('ending')).toContainText('Red took the flag.');
    expect(auditors[0].facesSeen).toBeGreaterThan(50);
  });

  test(`the computer, with hints, ${mode}`, async ({ page, server }) => {
    const auditor = await Auditor.watch(page, { aids });
    // The short limit keeps the game short, whatever the computer does.
    const terms = { opponent: 'computer', level: 1, variant: 'barrage', aids, rules: 'basic quiet-limit=8' };
    const { id, token, side }: Seat = await server.call('POST', '/games', terms);
    let view: View = await server.call('PUT', `/games/${id}/setup`, { setup: SKIRMISH.redSetup }, token);
    let handled: Rank[] = [];
    await sit(page, { id, token, side });

    while (view.phase !== 'over') {
      await myTurn(page);
      await button(page, 'Hint').click();
      const hinted = (await page.locator('[data-arrow]').getAttribute('data-arrow'))!;
      const [move, { ply }] = [recklessMove(view), view];
      handled = [...(aids ? handled : []), rankOn(view, hinted), rankOn(view, move)];
      await auditor.audit(`the hint at ply ${ply}`, { viewer: 'red', moves: view.moves, handled });
      await tapMove(page, move);
      while (view.phase !== 'over' && view.ply < ply + 2) {
        view = await server.call('GET', `/games/${id}?wait=${view.version}`, undefined, token);
      }
      await catchUp(page, view);
      await auditor.audit(`after ply ${view.ply}`, { viewer: 'red', moves: view.moves, handled });
    }
    await expect(page.getByTestId('ending')).toBeVisible();
    expect(auditor.facesSeen).toBeGreaterThan(10);
  });
}

test('the replay as Red, with its review', async ({ page, server }) => {
  // The armies share no rank but the flag, so that any word for one of Blue's is a leak until a fight has shown it.
  const position = 'Fa1s.9b2.7j6.2e1.4h1_6a2.8e7.5b7.3c8.Bj7.Fj10_blue';
  const moves = 'e7-e6 b2-a2 e6-e5 j6-j7 e5-e4 e1-e4 b7-b6'.split(' ');
  const { id, token }: Seat = await server.call('POST', '/games', {
    opponent: 'local',
    start: { position, moves },
  });
  const view: View = await server.call('POST', `/games/${id}/resign`, undefined, token);
  const auditor = await Auditor.watch(page);

  // A review of our own, so that it has something to give away whatever the coach's weights are.
  const turning_points = [
    {
      ...{ ply: 1, side: 'blue', move: 'e7-e6', verdict: 'blunder', better: 'a2-a1', cost: 0.6 },
      remark: { code: 'missed-flag', piece: '6', square: 'a1', percent: 100 },
    },
    {
      ...{ ply: 4, side: 'red', move: 'j6-j7', verdict: 'bad-luck', better: null, cost: 0.1 },
      remark: { code: 'unlucky-bomb', piece: '7', square: 'j7', percent: 20 },
    },
    {
      ...{ ply: 6, side: 'red', move: 'e1-e4', verdict: 'bad-luck', better: null, cost: 0.1 },
      remark: { code: 'unlucky-attack', piece: '2', enemy: '8', square: 'e4', percent: 20 },
    },
  ];
  const chances = Array(moves.length + 1).fill(0.5);
  const review = { chances: { red: chances, blue: chances }, turning_points };
  await interceptable(page);
  await page.route('**/review', (route) => route.fulfill({ json: { progress: 1, review } }));

  await page.goto(`/replay/${id}?as=red`);
  await expect(page.getByRole('button', { name: /Bad luck for Red/ }).first()).toBeVisible();
  for (let ply = 0; ply <= moves.length; ply++) {
    for (const list of ['Moves', 'Turning points']) await page.getByRole('radio', { name: list }).check();
    await auditor.audit(`at ply ${ply}`, {
      viewer: 'red',
      moves: view.moves.slice(0, ply),
      handled: ['9', '7', '4', '2', 'F'],
    });
    // An arrow from a hidden piece would tell that it can move.
    for (const arrow of await page.locator('[data-arrow]').all()) {
      const [from] = (await arrow.getAttribute('data-arrow'))!.split('-');
      expect(await square(page, from).getAttribute('aria-label')).not.toContain('unknown');
    }
    if (ply < moves.length) await button(page, 'One move on').click();
  }
  expect(auditor.facesSeen).toBeGreaterThan(20);
});
