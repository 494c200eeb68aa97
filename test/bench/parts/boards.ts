import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../../client/index.ts';
import { each, inTurn, median, printTable, ratio, short, spread } from '../figures.ts';
import { fillBoard } from '../load/boards.ts';
import { socketSteps } from '../load/steps.ts';
import { measured, newStore, OPERATOR, startBroadcaster, startOurs } from '../servers.ts';

const VIEWERS = 5000;
const CHANGES = 10;

async function audience(url) {
  const child = fork(new URL('../load/viewers.js', import.meta.url), [url.replace(/^http/, 'ws'), `${VIEWERS}`], {
    execArgv: [],
  });
  // Viewers stand for other machines, so their reading mustn't hold up the players' client or Redis.
  setPriority(child.pid, 19);
  const heard = async () => (await once(child, 'message'))[0];
  await heard();
  return { heard, leave: () => child.kill() };
}

async function broadcasts({ runs, seconds }) {
  const store = await newStore('redis');
  await fillBoard(store, 0, 1000);
  const [ours, bare] = [await startOurs(store), await startBroadcaster()];
  const [{ player_id }] = (await connect(ours.url).leaderboard()).entries;
  const [watching, listening] = [await audience(`${ours.url}/live`), await audience(bare.url)];
  let changes = 0;
  let message;
  async function change() {
    const name = `Name ${++changes}`;
    const headers = { Authorization: `Bearer ${OPERATOR}` };
    [message] = await Promise.all([
      watching.heard(),
      fetch(`${ours.url}/api/operator/players/${player_id}`, {
        method: 'PATCH',
        headers,
        body: JSON.stringify({ name }),
      }),
    ]);
    assert(message.includes(name));
  }
  const repeat = (server, send) =>
    measured(server, async () => {
      const took = [];
      while (took.length < CHANGES) {
        const began = performance.now();
        await send();
        took.push(performance.now() - began);
        await sleep(300);
      }
      return { count: CHANGES * VIEWERS, took: median(took) };
    });
  const play = () => socketSteps(ours, { connections: 64, seconds });
  async function playDuringChanges() {
    let playing = true;
    const changing = (async () => {
      while (playing) await change();
    })();
    const result = await play();
    playing = false;
    return changing.then(() => result);
  }
  await play();
  const results = await inTurn(runs, {
    ours: () => repeat(ours, change),
    bare: () =>
      repeat(bare, () => Promise.all([listening.heard(), fetch(bare.url, { method: 'POST', body: message })])),
    quiet: play,
    busy: playDuringChanges,
  });
  watching.leave();
  listening.leave();
  const row = (name, all) => [name, spread(each(all, 'took')), short(median(each(all, 'cpu')))];
  printTable(
    `A board change of ${message.length} bytes to ${VIEWERS} viewers`,
    ['Server', 'Until all have it, ms', 'CPU a viewer, µs'],
    [row('Ours', results.ours), row('Bare ws', results.bare)],
  );
  printTable(
    'Broadcasts against their targets',
    ['Target', 'On Redis'],
    [
      ['Time, against a bare broadcast', ratio(results.ours, results.bare, 'took', { most: 1.5 })],
      ["Players' p99 during changes, against none", ratio(results.busy, results.quiet, 'p99', { most: 2 })],
    ],
  );
}

async function pages({ runs }) {
  const rows = [];
  for (const [kind, most] of [
    ['redis', 1_000_000],
    ['embedded', 100_000],
  ]) {
    const contenders = {};
    for (const players of [10_000, most]) {
      const store = await newStore(kind);
      await fillBoard(store, 0, players);
      const client = connect((await startOurs(store)).url);
      const timed = async (queryOf) => {
        const took = [];
        while (took.length < 200) {
          const began = performance.now();
          assert.equal((await client.leaderboard(queryOf(took.length))).total, players);
          took.push(performance.now() - began);
        }
        return median(took);
      };
      contenders[players] = async () => ({
        top: await timed(() => ({})),
        rank: await timed((index) => ({ limit: 1, player: `player-${(index * 4999) % players}` })),
      });
      await contenders[players]();
    }
    const results = await inTurn(runs, contenders);
    for (const [work, figure] of [
      ['The top page', 'top'],
      ["One player's rank", 'rank'],
    ]) {
      const [few, many] = [results[10_000], results[most]];
      rows.push([
        `${work}, ${kind}`,
        spread(each(few, figure)),
        `${spread(each(many, figure))} with ${most.toLocaleString('en')}`,
        kind === 'redis' ? ratio(many, few, figure, { most: 2 }) : '',
      ]);
    }
  }
  printTable('Reading a board over HTTP', ['Work', 'With 10,000 players, ms', 'With more, ms', 'Ratio'], rows);
}

export { broadcasts, pages };
