// The static site's games are in IndexedDB, which tabs share and a browser may refuse.
import { call, plies, startSkirmish, test, workerOf } from './static-support';
import { expect, square, tapMove } from './support/fixtures';
import { button, labels, myTurn, status } from './support/games';

test('a move is shown only once it is stored, and the browser is asked to keep it', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await startSkirmish(page, site);
  expect(await page.evaluate('window.asked')).toBe(true);

  // A transaction that goes on until it is told to stop keeps all others waiting.
  await page.evaluate(
    () =>
      new Promise((holding) => {
        indexedDB.open('vaandel').onsuccess = ({ target }) => {
          const games = target.result.transaction('games', 'readwrite').objectStore('games');
          const hold = (): unknown =>
            window.released || (games.count().onsuccess = () => holding(void hold()));
          hold();
        };
      }),
  );
  await tapMove(page, 'e4-e5');
  await tapMove(page, 'f4-f5');
  await expect(square(page, 'e4')).toHaveAccessibleName(/Marshal/);
  await page.evaluate('window.released = true');
  await expect(plies(page).first()).toContainText('e4-e5');

  // The computer may not have answered yet, and does so in the new page.
  await page.reload();
  await expect(plies(page)).toHaveCount(2);
  await expect(square(page, 'f4')).toHaveAccessibleName(/General/);
});

test('two tabs follow one game, and of two moves at once only one is made', async ({
  page,
  context,
  site,
}) => {
  const { id, token } = await startSkirmish(page, site);
  const other = await context.newPage();
  await other.goto(page.url());
  await myTurn(other);
  await tapMove(other, 'e4-e5');
  await expect(plies(page)).toHaveCount(2);

  const move = (tab: typeof page, ply: number, move: string) =>
    call(tab, 'POST', `/games/${id}/moves`, { ply, move }, token);
  const replies = await Promise.all([move(page, 2, 'f4-f3'), move(other, 2, 'i4-i3')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  for (const tab of [page, other]) {
    await expect(plies(tab)).toHaveCount(4);
    await myTurn(tab);
  }
  await expect(plies(page).nth(2)).toContainText(replies[0].status === 200 ? 'f4-f3' : 'i4-i3');
  expect(await labels(other)).toEqual(await labels(page));

  // Both tabs have read the game before either writes it.
  const workers = await Promise.all([page, other].map((tab) => workerOf(tab, 'table')));
  const meet = (): void => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      const request = get.call(this, key);
      if (this.transaction.mode === 'readonly') {
        request.addEventListener('success', () => {
          for (const until = Date.now() + 300; Date.now() < until;);
        });
      }
      return request;
    };
  };
  await Promise.all(workers.map((worker) => worker.evaluate(meet)));
  const resign = call(page, 'POST', `/games/${id}/resign`, {}, token);
  const [resigned, undone] = await Promise.all([
    resign,
    call(other, 'POST', `/games/${id}/takeback`, { ply: 4 }, token),
  ]);
  expect(resigned.status).toBe(200);
  expect(await call(page, 'GET', `/games/${id}`)).toMatchObject({
    phase: 'over',
    ply: undone.status === 200 ? 2 : 4,
  });
});

test('full storage refuses a move with its reason, and the game goes on when there is room', async ({
  page,
  site,
}) => {
  const [devTools, origin] = [await page.context().newCDPSession(page), site.pageUrl];
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto(site.address);
  await button(page, 'Play the computer').click();
  await expect(page.getByRole('alert')).toContainText('This browser’s storage is full');
  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await startSkirmish(page, site);

  // Chromium goes on trusting the room that it has seen, so from here on its error is imitated.
  const failOnce = (): void => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException('no room', 'QuotaExceededError');
    };
  };
  await (await workerOf(page, 'table')).evaluate(failOnce);
  await tapMove(page, 'e4-e5');
  await expect(status(page)).toContainText('This browser’s storage is full');
  await expect(square(page, 'e4')).toHaveAccessibleName(/Marshal/);
  await tapMove(page, 'e4-e5');
  await expect(plies(page)).toHaveCount(2);

  // The computer's answer fails too, is told, and comes later.
  await (await workerOf(page, 'thinking')).evaluate(failOnce);
  await myTurn(page);
  await tapMove(page, 'f4-f3');
  await expect(page.getByText('This browser’s storage is full').first()).toBeVisible();
  await expect(plies(page)).toHaveCount(4);
});

test('refused storage is named, and what needs none still works', async ({ page, site }) => {
  await page.route('**/assets/worker-*.js', async (route) => {
    const refuse = 'indexedDB.open = () => { throw new DOMException("denied", "SecurityError") };';
    await route.fulfill({
      contentType: 'text/javascript',
      body: refuse + (await (await route.fetch()).text()),
    });
  });
  await page.goto(site.address);
  await button(page, 'Play the computer').click();
  await expect(page.getByRole('alert')).toContainText('This browser does not let the site keep games');
  expect(await call(page, 'GET', '/setups/suggestion')).toMatchObject({ status: 200 });
});

test('a database of a newer version is left alone', async ({ page, site }) => {
  await startSkirmish(page, site);
  const upgrade = () =>
    new Promise(
      (done) => (indexedDB.open('vaandel', 99).onsuccess = ({ target }) => done(target.result.close())),
    );
  await page.evaluate(upgrade);
  await tapMove(page, 'e4-e5');
  await expect(status(page)).toContainText('A newer Vaandel saved this');
});

test('a clock runs out with nobody moving', async ({ page, site }) => {
  await page.goto(site.address);
  const start = { position: 'Fa1.Xe4_7e7.Fj10_red' };
  const { id } = await call(page, 'POST', '/games', {
    opponent: 'computer',
    clock: { minutes: 0.05 },
    start,
  });
  await page.goto(`${site.address}#/game/${id}`);
  await expect(page.getByTestId('ending')).toContainText('ran out of time');
});
