import { atOneScreen, load, playOn, remember, save } from './backup-support';
import { expect, test } from './support/fixtures';
import { button, labels, myTurn, SKIRMISH } from './support/games';
import { Server } from './support/server';

test('games go from the static site to a server and back, and one that went two ways is kept twice', async ({
  page,
  server: site,
}) => {
  const [ahead, forked] = [await atOneScreen(site, 2), await atOneScreen(site, 2, 'Cleo')];
  await remember(page, { seats: [ahead, forked] });
  await page.goto('/');
  await button(page, 'Play the computer').click();
  await button(page, 'Start the battle').click();
  await myTurn(page);
  const [computerGame, board] = [page.url().split('#')[1], await labels(page)];

  const server = await new Server().start();
  let file: string;
  try {
    await load(page, await save(page), server.pageUrl);
    await expect(page.getByText(/Loaded: .* 3 games/)).toBeVisible();
    await page.goto(server.pageUrl + computerGame);
    await myTurn(page);
    expect(await labels(page)).toEqual(board);
    for (const { id, token } of [ahead, forked]) {
      await server.call('POST', `/games/${id}/moves`, { ply: 2, move: SKIRMISH.moves[2] }, token);
    }
    file = await save(page, server.pageUrl);
  } finally {
    await server.remove();
  }

  await site.call('POST', `/games/${forked.id}/moves`, { ply: 2, move: 'e4-e5' }, forked.token);
  await load(page, file);
  await expect(page.getByText(/Loaded: .* 2 games/)).toBeVisible();
  await expect(page.getByText('One game went differently')).toBeVisible();
  await playOn(page, `/game/${ahead.id}`, SKIRMISH.moves[3]);
  await page.goto('/');
  await page.getByRole('button', { name: /4/ }).click();
  await expect(page.getByRole('link', { name: /Cleo/ })).toHaveCount(2);
});

test('a game that cannot be read is not left out of the file in silence', async ({ page, server: site }) => {
  const [sound, newer] = [await atOneScreen(site, 2), await atOneScreen(site, 2)];
  await remember(page, { seats: [sound, newer, { ...sound, id: 'onAnotherOne' }] });
  await page.evaluate(
    (id) =>
      new Promise((done) => {
        indexedDB.open('vaandel').onsuccess = ({ target }) => {
          const games = target.result.transaction('games', 'readwrite').objectStore('games');
          games.get(id).onsuccess = ({ target: { result: game } }) =>
            games.put({ ...game, state: JSON.stringify({ ...JSON.parse(game.state), format: 99 }) });
          games.transaction.oncomplete = done;
        };
      }),
    newer.id,
  );
  await save(page);
  await expect(page.getByText('Saved, with one game')).toBeVisible();
  await expect(page.getByText(/One game on your list .* not in the file/)).toBeVisible();
});
