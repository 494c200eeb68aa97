import { expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { OPERATOR } from '../challenges/helpers.ts';
import { http, newPlayer, playOut } from '../support/callers.ts';
import { newStore, onBothStores, startArena } from '../support/nodes.ts';

const run = (player) => playOut(player.env('documents'), { ranked: true }, () => ({ response: '' }));

test("only the operator can play a model's verified entry, and the board filters on it", async () => {
  const { url } = await startArena({ ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR });
  const entry = (token) => http(`${url}/api/operator/models`, { token, body: { name: 'Guard', model: 'lab/guard-1' } });
  const copycat = connect(url);
  await expect(copycat.register({ name: 'Guard', kind: 'agent', verified: true })).rejects.toThrow(/verified/);
  await copycat.register({ name: 'Guard', kind: 'agent', model: 'lab/guard-1' });
  expect((await entry(copycat.token)).status).toBe(401);

  const { player_id, token } = (await entry(OPERATOR)).body;
  expect((await entry(OPERATOR)).body).toEqual({ player_id, token });
  await Promise.all([run(copycat), run(connect(url, { token }))]);
  const marks = async (kind) =>
    (await copycat.leaderboard({ game: 'documents', kind })).entries.map(({ verified }) => verified);
  expect([(await marks('agent')).sort(), await marks('verified')]).toEqual([[true, undefined], [true]]);
});

onBothStores('a board', (kind) =>
  test("finds players by the start of any word of their name, and says where a player's row is among equals", async () => {
    const { url } = await startArena(newStore(kind));
    const names = ['Ada Lovelace', 'adam', 'Émile Adair', '李小龍', 'Bo', 'Adaptation Engine 7'];
    const players = await Promise.all(names.map((name) => newPlayer(url, name)));
    await Promise.all(players.map(run));
    const [client] = players;
    const found = async (search) =>
      (await client.leaderboard({ game: 'documents', search })).entries.map(({ name }) => name).sort();
    expect(await found('ADA')).toEqual(['Ada Lovelace', 'Adaptation Engine 7', 'adam', 'Émile Adair']);
    expect(await Promise.all(['emile', 'love ada', '李', 'adaptation e', 'adaptive', '%'].map(found))).toEqual([
      ['Émile Adair'],
      ['Ada Lovelace'],
      ['李小龍'],
      ['Adaptation Engine 7'],
      [],
      [],
    ]);
    await players[4].rename('Cy');
    expect([await found('bo'), await found('cy')]).toEqual([[], ['Cy']]);

    for (const { id } of players) {
      const { me, entries } = await client.leaderboard({ game: 'documents', player: id });
      expect([me.rank, entries[me.offset].player_id]).toEqual([1, id]);
    }
  }),
);
