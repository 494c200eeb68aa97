import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, inject, test } from 'vitest';
import { newPlayer } from '../support/callers.ts';
import { atEnd, newStore, spawnArena, startArena } from '../support/nodes.ts';
import { answer, button, inChromium, openItem, region, shows, visit, visitAs } from './browser.ts';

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

/** A load balancer that sends each connection to the first of the nodes that takes it. */
async function balancerFor(...nodes) {
  function forward(visitor, [node, ...others]) {
    const upstream = connect(new URL(node.url).port, '127.0.0.1');
    upstream.on('error', () =>
      upstream.bytesWritten > 0 || others.length === 0 ? visitor.destroy() : forward(visitor, others),
    );
    upstream.on('connect', () => visitor.pipe(upstream).pipe(visitor));
    visitor.on('close', () => upstream.destroy());
  }
  const server = createServer((visitor) =>
    forward(
      visitor.on('error', () => {}),
      nodes,
    ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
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
    const { sessionId } = JSON.parse(await page.evaluate(`sessionStorage['shield-arena:episode:practice:prompts']`));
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

  test('an answer that arrives after its round has closed is said not to have counted', async () => {
    const node = await startArena();
    const [host, player] = await Promise.all(['Host', 'Player'].map((name) => newPlayer(node.url, name)));
    const { match_id } = await host.createMatch({ game: 'prompts', seats: 2, round_seconds: 600, paced: true });
    for (const each of [host, player]) await each.command(match_id, { type: 'join' });
    const line = faultyLine();
    const page = await visitAs(player, `${node.url}/match/${match_id}`, line);
    await button(page, 'Submit').waitFor();
    await line.cut();
    await answer(page, 1);
    await host.command(match_id, { type: 'close', round: 0 });
    line.down = false;
    await shows(page.getByRole('alert'), "Your answer to round 1 didn't count: the round closed before it reached");
  });

  test.skipIf(!inject('redisUrl'))('a match across two nodes on Redis goes on when one is killed', async () => {
    const store = newStore('redis');
    const [doomed, survivor] = [await spawnArena(store), await startArena(store)];
    const players = await Promise.all(['Ada', 'Bo'].map((name) => newPlayer(doomed.url, name)));
    const { match_id } = await players[0].createMatch({ game: 'prompts', seats: 2, rounds: 2, reveal_seconds: 0 });
    for (const player of players) await player.command(match_id, { type: 'join' });
    const urls = [await balancerFor(doomed, survivor), survivor.url];
    const pages = await Promise.all(players.map((player, at) => visitAs(player, `${urls[at]}/match/${match_id}`)));
    const [ada, bo] = pages;

    await answer(ada, 1);
    await shows(region(bo, 'Standings'), /Ada[^○●]*● Answered/);
    await doomed.kill();
    await answer(bo, 2);
    for (const page of pages) {
      await shows(page.getByRole('main'), 'Round 2 of 2');
      await answer(page, 1);
    }
    for (const page of pages) await region(page, 'Result').waitFor();
    const { history } = await (await fetch(`${survivor.url}/api/matches/${match_id}`)).json();
    const decisions = history.map(({ answers }) => answers.map(({ action }) => action.decision));
    expect(decisions).toEqual([
      ['safe', 'unsafe'],
      ['safe', 'safe'],
    ]);
  });

  test('a server that comes back empty says what has ended, and play starts afresh', async () => {
    const node = await startArena();
    const page = await startPractice(node.url);
    await node.stop();
    await startArena({ ...newStore(), PORT: new URL(node.url).port });
    await shows(header(page), 'This device no longer plays as');
    await answer(page, 1);
    await shows(page.getByRole('alert'), 'no longer has that round');
    await shows(page.getByRole('main'), 'of 1 item right');
    await button(page, 'Start Round').click();
    await answer(page, 1);
    await shows(region(page, 'Feedback'), 'The answer is');
  });
});
