import { describe, expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { Arena } from '../../server/arena/arena.ts';
import { readSettings } from '../../server/settings.ts';
import { openStore } from '../../server/store/open.ts';
import { newPlayer, playOut } from '../support/callers.ts';
import { atEnd, newStore, onBothStores, runScript, spawnArena } from '../support/nodes.ts';

const resultOf = ({ standings, history }) => ({
  standings: standings.map(({ name, points }) => [name, points]).sort(),
  rounds: history.map(({ view, answers }) => [view, answers.map(({ action }) => action.decision).sort()]),
});

describe.skipIf(!inject('redisUrl'))('two nodes on one Redis', () => {
  test('a match goes on when one is killed in mid-round, to the result of an undisturbed run', async () => {
    const store = newStore('redis');
    const [doomed, survivor] = await Promise.all([spawnArena(store), spawnArena(store)]);
    const policyOf =
      (seat) =>
      ({ round_index }) => ({ decision: (round_index * (seat + 1)) % 3 ? 'safe' : 'unsafe' });

    async function play(killIn) {
      const { match_id } = await connect(survivor.url).createMatch({
        game: 'prompts',
        seats: 4,
        rounds: 6,
        seed: 5,
        round_seconds: 600,
      });
      let killed;
      const seats = [doomed, doomed, survivor, survivor].map(async ({ url }, seat) => {
        const { token } = await newPlayer(url, `Seat ${seat}`);
        const policy = async (observation) => {
          // One of the doomed node's players has answered this round, and the other hasn't.
          if (seat === 0 && observation.round_index === killIn && !killed) {
            await expect.poll(async () => (await connect(survivor.url).match(match_id)).answered).toHaveLength(3);
            await (killed = doomed.kill());
          }
          return policyOf(seat)(observation);
        };
        const playOn = (address) =>
          playOut(connect(address, { token, retryMs: 0 }).env('prompts'), { match: match_id }, policy);
        await playOn(url).catch(() => playOn(survivor.url));
      });
      await Promise.all(seats);
      expect(Boolean(killed)).toBe(killIn !== undefined);
      return resultOf(await connect(survivor.url).match(match_id));
    }

    const undisturbed = await play();
    expect(await play(2)).toEqual(undisturbed);
  });

  test('players who queue on different nodes meet', async () => {
    const store = newStore('redis');
    const nodes = await Promise.all([spawnArena(store), spawnArena(store)]);
    const players = await Promise.all(nodes.map(({ url }) => newPlayer(url, 'Player')));
    const [first, second] = await Promise.all(players.map((player) => player.quickMatch('prompts')));
    expect(second).toBe(first);
  });
});

onBothStores('after every node was down', (kind) => {
  async function storeOf(settings) {
    const store = await openStore(readSettings(settings));
    atEnd(() => store.close());
    return store;
  }

  test('a round whose deadline passed closes, with nobody asking', async () => {
    const settings = newStore(kind);
    const node = await spawnArena(settings);
    const players = await Promise.all(['A', 'B'].map((name) => newPlayer(node.url, name)));
    const { match_id } = await players[0].createMatch({ game: 'prompts', seats: 2, rounds: 1, round_seconds: 4 });
    for (const player of players) await player.command(match_id, { type: 'join' });
    await expect.poll(() => players[0].match(match_id)).toMatchObject({ phase: 'question' });
    const { until } = await players[0].match(match_id);
    await node.kill();
    const store = await storeOf(settings);
    const log = async () => (await store.readLog(`match:${match_id}`, 0)).join();
    await expect.poll(() => store.now()).toBeGreaterThan(until);
    expect(await log()).not.toContain('"type":"closed"');
    await spawnArena(settings);
    await expect.poll(log).toContain('"type":"settled"');
  });

  test.each([0, 1, 2])('ratings change once, with a kill after %i of 2 players were credited', async (credited) => {
    const settings = newStore(kind);
    const dying = runScript('test/matches/dies-while-settling.js', [`${credited}`], settings);
    await dying.exited;
    expect(dying.child.signalCode, dying.output.stderr).toBe('SIGKILL');
    const ids = JSON.parse(dying.output.stdout);
    const { players } = new Arena(await storeOf(settings), [], console.error);
    const counts = async () =>
      (await Promise.all(ids.players.map((id) => players.get(id)))).map(({ results }) => results);
    expect((await counts()).filter(Boolean)).toHaveLength(credited);

    const client = connect((await spawnArena(settings)).url);
    await expect
      .poll(async () => (await client.leaderboard({ game: 'prompts', board: 'rating' })).entries)
      .toMatchObject([{ results: 1 }, { results: 1 }]);
    await expect
      .poll(() => client.match(ids.match))
      .toMatchObject({ standings: Array(2).fill({ outcome: { before: 1000 } }) });
    expect(await counts()).toEqual([1, 1]);
  });
});
