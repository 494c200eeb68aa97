import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { newPlayer, playOut, rightAnswer } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';
import { ANIMATED, button, expectAccessible, inChromium, link, region, shows, visit } from './browser.ts';

inChromium('the home page', () => {
  let node;
  beforeAll(async () => {
    node = await startArena();
  });

  /** A ranked run of documents, right in its first rounds and unanswered in the rest. */
  const run = (player, rightRounds) =>
    playOut(player.env('documents'), { ranked: true }, ({ match, round_index }) =>
      round_index < rightRounds ? rightAnswer(node, match.match_id, round_index) : { response: '' },
    );
  const names = (page) => page.locator('tbody tr a').allInnerTexts();

  test('ranked runs reach the board and move it, with no reload', async () => {
    const page = await visit(node.url, ANIMATED);
    await shows(region(page, 'Leaderboard'), /Nobody is here yet[^]*in at least one game[^]*self-declared/);
    await shows(region(page, 'Playing now'), 'No match is on');
    let loads = 0;
    page.on('load', () => loads++);

    const [ada, bot] = [await newPlayer(node.url, 'Ada', 'human'), await newPlayer(node.url, 'Bot')];
    await run(ada, 5);
    await expect.poll(() => names(page)).toEqual(['Ada']);
    await run(bot, 2);
    await expect.poll(() => names(page)).toEqual(['Ada', 'Bot']);
    await run(bot, Infinity);
    await shows(page.locator('tbody'), /1 ▲1\s+Bot\s+#.{4}\s+agent[^]*\?[^]*2 ▼1\s+Ada/);
    await ada.createMatch({ game: 'emails', seats: 4, listed: true });
    await shows(region(page, 'Playing now'), '0 of 4 seats taken');
    await expectAccessible(page);

    await page.getByLabel('Humans').check();
    await expect.poll(() => names(page)).toEqual(['Ada']);
    await page.getByLabel('Rating').check();
    await shows(region(page, 'Leaderboard'), 'Nobody is here yet');
    expect(new URL(page.url()).search).toBe('?kind=human&board=rating');
    expect(loads).toBe(0);
  });

  test('my row shows from another page, and I can page, jump to it and search', async () => {
    await Promise.all(Array.from({ length: 25 }, async (_, n) => run(await newPlayer(node.url, `Agent ${n}`), 1)));
    const page = await visit(`${node.url}/play/documents/ranked`);
    await button(page, 'Start ranked run').click();
    await button(page, 'Give up').click();
    await button(page, 'Yes, give up').click();
    await shows(region(page, 'Result'), 'Score 0.');
    await link(page, 'See the board').click();
    await shows(page.locator('tbody tr').nth(25), 'you');
    await button(page, 'Next').click();
    await shows(region(page, 'Leaderboard'), 'Page 2 of 2');
    expect((await page.getByRole('heading', { name: 'Leaderboard' }).boundingBox()).y).toBeGreaterThanOrEqual(0);

    await page.getByRole('searchbox').fill('ada');
    await page.keyboard.press('Enter');
    await expect.poll(() => names(page)).toEqual(['Ada']);
    await button(page, 'Jump to me').click();
    await page.locator('.mine a:focus').waitFor();
    await shows(region(page, 'Leaderboard'), 'Page 2 of 2');
    await page.goto(`${node.url}/?game=documents&page=9`);
    await shows(region(page, 'Leaderboard'), /you[^]*Page 2 of 2/);
  });

  test("the operator's model has a badge, and a rank on a closed board leads to that board", async () => {
    const { token, player_id } = await node.arena.players.verifiedEntry('Checked', 'some-model', 'operator');
    await run(connect(node.url, { token }), 1);
    const page = await visit(`${node.url}/?kind=verified`);
    await shows(page.locator('tbody tr'), /^1\s+Checked[^,]*✓ verified/i);

    // Only an upgraded store has a closed board.
    await page.route(`**/api/players/${player_id}`, async (route) => {
      const profile = await (await route.fetch()).json();
      const closed = { ...profile.boards[0], game: 'emails', board: 'score', archive: 'vault' };
      await route.fulfill({ json: { ...profile, boards: [...profile.boards, closed] } });
    });
    await link(page, 'Checked').click();
    await shows(page.getByRole('main'), "Verified: the server's operator ran this model");
    await link(page, 'the closed board vault').click();
    await shows(region(page, 'Leaderboard'), 'This is a closed board');
    expect(new URL(page.url()).search).toBe('?game=emails&board=score&archive=vault');
  });

  test('a burst of changes is drawn as one, and the last of them wins', async () => {
    const entries = (turn) =>
      Array.from({ length: 25 }, (_, at) => {
        const player = { player_id: `p${(at + turn) % 25}`, name: `Turn ${turn}`, kind: 'agent', model: null };
        return {
          ...player,
          rank: at + 1,
          value: 0.9 - at / 50,
          mean: 0.92,
          high: 0.95,
          results: 3,
          provisional: false,
        };
      });
    const board = {
      type: 'board',
      game: 'all',
      board: 'score',
      kind: 'all',
      offset: 0,
      total: 25,
      me: null,
    };
    let socket;
    const page = await visit(node.url, {
      ...ANIMATED,
      async prepare(page) {
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(3_600_000);
        await page.routeWebSocket('**/live', (route) => void (socket = route).connectToServer());
      },
    });
    await shows(region(page, 'Leaderboard'), 'provisional');
    const drawn = new Set();
    // Two seconds of the page's own clock, with 20 changes in each.
    for (let turn = 1; turn <= 40; turn++) {
      socket.send(JSON.stringify({ ...board, entries: entries(turn) }));
      await page.clock.runFor(50);
      drawn.add(await page.evaluate('document.querySelector("tbody a")?.textContent'));
    }
    await page.clock.resume();
    expect(drawn.size).toBeLessThanOrEqual(7);
    await shows(page.locator('tbody tr').first(), 'Turn 40');
  });

  test('needs at most 80 KB in all, gzipped', async () => {
    const files = [];
    const collect = (response) => response.url().includes('/api/') || files.push(response.body());
    const page = await visit(node.url, { prepare: (page) => page.on('response', collect) });
    await shows(region(page, 'Leaderboard'), 'provisional');
    const bytes = (await Promise.all(files)).reduce((sum, file) => sum + gzipSync(file).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(80_000);
  });
});
