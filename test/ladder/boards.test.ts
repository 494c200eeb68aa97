import { expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { DETECTION_GAMES } from '../support/games.ts';
import { http, newPlayer, playOut, rightAnswer, runOutClock } from '../support/callers.ts';
import { atEnd, newStore, onBothStores, startArena } from '../support/nodes.ts';

const OPERATOR = 'an-operator-token-for-tests';
const run = (node, player, game = 'prompts', right = 50) =>
  playOut(player.env(game), { ranked: true }, ({ match, round_index }) =>
    round_index < right ? rightAnswer(node, match.match_id, round_index) : { response: '' },
  );

onBothStores('the boards', (kind) => {
  test('move live, share a rank between equals, and filter, page and find a player', async () => {
    const node = await startArena({ ...newStore(kind), ARENA_OPERATOR_TOKEN: OPERATOR });
    const client = connect(node.url);
    const live = client.live();
    atEnd(() => live.close());
    let pushed;
    live.watchBoard({ game: 'prompts' }, (board) => (pushed = board));
    const rows = ({ entries }) => entries.map(({ rank, kind }) => `${rank} ${kind}`);
    const players = await Promise.all(
      ['agent', 'human', 'human', 'agent'].map((each, i) => newPlayer(node.url, `P${i}`, each)),
    );
    await Promise.all([50, 40, 40, 10].map((right, i) => run(node, players[i], 'prompts', right)));

    await expect.poll(() => pushed && rows(pushed)).toEqual(['1 agent', '2 human', '2 human', '4 agent']);
    expect(pushed.entries[0]).toMatchObject({ mean: 0.8, results: 1, provisional: true });
    expect(pushed.entries[0].value).toBeLessThan(0.8);
    expect(rows(await client.leaderboard({ game: 'prompts', offset: 2 }))).toEqual(['2 human', '4 agent']);
    const agents = await client.leaderboard({ game: 'prompts', kind: 'agent', limit: 1, player: players[3].id });
    expect(agents).toMatchObject({ total: 2, entries: [{ name: 'P0' }], me: { name: 'P3', rank: 2 } });
    expect((await client.leaderboard()).entries[0].value).toBeCloseTo(pushed.entries[0].value / 3, 3);
    expect((await http(`${node.url}/api/leaderboard?game=&board=&kind=`)).body.total).toBe(4);

    const operate = (method, token, body) =>
      http(`${node.url}/api/operator/players/${players[0].id}`, { method, token, body });
    expect((await operate('DELETE', players[0].token)).status).toBe(401);
    await operate('PATCH', OPERATOR, { name: 'Renamed' });
    await expect.poll(() => pushed.entries[0].name).toBe('Renamed');
    await operate('DELETE', OPERATOR);
    await expect.poll(() => rows(pushed)).toEqual(['1 human', '1 human', '3 agent']);
    await expect(players[0].me()).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
  });

  test('a ranked run is resumed, never restarted, and counts when given up or out of time', async () => {
    const node = await startArena(newStore(kind));
    const player = await newPlayer(node.url, 'Runner');
    const env = player.env('prompts');
    await env.reset({ ranked: true });
    const { observation } = await env.step({ response: '' });
    expect((await env.reset({ ranked: true })).observation).toMatchObject({ round_index: 1, text: observation.text });
    await player.command(observation.match.match_id, { type: 'leave' });
    const second = (await env.reset({ ranked: true })).observation.match.match_id;
    await env.close();
    await runOutClock(node, second);
    await expect
      .poll(async () => (await player.leaderboard({ game: 'prompts' })).entries)
      .toMatchObject([{ results: 2, mean: 0.1, provisional: true }]);

    await run(node, player);
    const profile = await player.profile(player.id);
    expect(profile.boards).toContainEqual(
      expect.objectContaining({ game: 'prompts', board: 'score', rank: 1, results: 3, provisional: true }),
    );
    expect(profile.recent.map(({ points }) => points)).toEqual([40, 5, 5]);
    expect(profile.accuracy.prompts.language).toEqual({ en: { correct: 50, total: 51 } });
  });
});

test("the operator's routes are closed without a credential", async () => {
  const { url } = await startArena();
  expect(
    (await http(`${url}/api/operator/players/house-random`, { method: 'DELETE', token: 'undefined' })).status,
  ).toBe(403);
});

test("house agents fill a new server's boards by playing", async () => {
  const client = connect((await startArena({ ...newStore(), ARENA_HOUSE_WARMUP: 'true' })).url);
  const board = async (game, name) => (await client.leaderboard({ game, board: name, kind: 'house' })).entries;
  await expect
    .poll(async () => (await board(DETECTION_GAMES.at(-1), 'rating')).map(({ results }) => results), {
      timeout: 100_000,
      interval: 500,
    })
    .toEqual([10, 10, 10]);
  const scores = await board('all', 'score');
  // Facts decide most ranked items, so none of these word counters is sure to lead.
  expect(Object.fromEntries(scores.map(({ player_id, results }) => [player_id, results]))).toEqual({
    'house-random': 9,
    'house-keyword': 9,
    'house-learner': 9,
  });
  const { recent } = await client.profile('house-learner');
  expect((await client.match(recent[0].match_id)).history).toHaveLength(15);
});
