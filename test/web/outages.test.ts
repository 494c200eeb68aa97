import { expect, test } from 'vitest';
import { newPlayer } from '../support/callers.ts';
import { newStore, spawnArena, startArena } from '../support/nodes.ts';
import { answer, button, inChromium, openItem, region, shows, visit } from './browser.ts';

/** Passes the page's sockets through a line that a test can cut, or make lose what the server sends. */
function faultyLine() {
  const sockets = [];
  const line = {
    down: false,
    losesReplies: false,
    prepare: (page) =>
      page.routeWebSocket(/./, (socket) => {
        if (line.down) return socket.close();
        const server = socket.connectToServer();
        server.onMessage((message) => line.losesReplies || socket.send(message));
        sockets.push(socket, server);
      }),
    async cut() {
      line.down = true;
      await Promise.all(sockets.splice(0).map((socket) => socket.close()));
    },
  };
  return line;
}

const header = (page) => page.getByRole('banner');

async function startPractice(url, options) {
  const page = await visit(`${url}/play/prompts`, options);
  await button(page, 'Start Round').click();
  await answer(page, 1);
  await button(page, 'Next').click();
  return page;
}

async function startMatch(url, options) {
  const rival = await newPlayer(url, 'Rival');
  const { match_id } = await rival.createMatch({ game: 'prompts', seats: 2, round_seconds: 600, reveal_seconds: 600 });
  await rival.command(match_id, { type: 'join' });
  const page = await visit(`${url}/match/${match_id}`, options);
  await button(page, 'Take a seat').click();
  await button(page, 'Submit').waitFor();
  await rival.command(match_id, { type: 'answer', round: 0, action: { decision: 'safe' } });
  return page;
}

inChromium('outages', () => {
  test('a refresh, a lost connection and a killed server each leave solo and match play in their round', async () => {
    const store = newStore();
    const node = await spawnArena(store);
    const line = faultyLine();
    const pages = await Promise.all([startPractice, startMatch].map((start) => start(node.url, line)));
    const items = await Promise.all(pages.map(openItem));
    const inBoth = (act) => Promise.all(pages.map(act));
    const expectSameRound = () =>
      inBoth(async (page, at) => {
        await shows(header(page), '● Live');
        expect(await openItem(page)).toBe(items[at]);
        expect(await page.getByRole('radio', { name: 'Unsafe' }).isChecked()).toBe(true);
      });

    await inBoth((page) => page.keyboard.press('2'));
    await inBoth((page) => page.reload());
    await expectSameRound();

    await line.cut();
    await inBoth((page) => shows(header(page), 'Connection lost'));
    line.down = false;
    await expectSameRound();

    await node.kill();
    await inBoth((page) => shows(header(page), 'Connection lost'));
    await inBoth((page) => button(page, 'Submit').click());
    await inBoth((page) => button(page, 'Sending').waitFor());
    await spawnArena({ ...store, PORT: node.port });
    await inBoth(async (page, at) => {
      await shows(region(page, 'Feedback'), 'The answer is');
      await shows(header(page), '● Live');
      expect(await region(page, 'Item').innerText()).toBe(items[at]);
    });
  });

  test('an answer whose reply is lost with the page counts once, and its feedback still shows', async () => {
    const node = await startArena();
    const line = faultyLine();
    const page = await startPractice(node.url, line);
    const item = await openItem(page);
    const { sessionId } = JSON.parse(await page.evaluate(`sessionStorage['shield-arena:practice:prompts']`));
    const steps = async () => (await (await fetch(`${node.url}/state?session_id=${sessionId}`)).json()).step_count;
    line.losesReplies = true;
    await answer(page, 2);
    await expect.poll(steps).toBe(2);
    line.losesReplies = false;
    await page.reload();
    await shows(region(page, 'Feedback'), /✓ Correct|You said Unsafe/);
    expect(await region(page, 'Item').innerText()).toBe(item);
    expect(await steps()).toBe(2);
  });

  test('a server that comes back empty says what has ended, and play starts afresh', async () => {
    const node = await startArena();
    const page = await visit(`${node.url}/play/prompts/ranked`);
    await button(page, 'Start ranked run').click();
    await button(page, 'Submit').waitFor();
    await node.stop();
    await startArena({ ...newStore(), PORT: new URL(node.url).port });
    await shows(header(page), 'Profile');
    await answer(page, 1);
    await shows(page.getByRole('alert'), 'no longer has that round');
    await button(page, 'Start ranked run').click();
    await answer(page, 1);
    await shows(region(page, 'Feedback'), 'The answer is');
  });
});
