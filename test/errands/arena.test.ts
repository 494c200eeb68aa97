import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { root } from '../../scripts/checkout.js';
import { LIMITS } from '../../shared/limits.ts';
import { challengesAt } from '../challenges/helpers.ts';
import { http, newPlayer, openSocket, playOut, runOutClock } from '../support/callers.ts';
import { newStore, onBothStores, runCommand, startArena } from '../support/nodes.ts';
import { everythingIn } from '../support/stores.ts';
import { dealt, solutionOf } from './support.ts';

const solving = (seed) => (seen) => solutionOf(dealt(seed, seen.round_index))[seen.action_index];
const lookAround = ({ tools }, note = 'x') => ({ tool: tools[0].name, arguments: { query: note } });

/** Plays a match's own solutions, read from the node's replica. */
const solvingMatch = (node) => async (seen) => {
  const { match } = await node.arena.matches.open(seen.match.match_id, true);
  const { earlier, answer } = match.rounds[seen.round_index].solution;
  return earlier[seen.action_index] ?? answer;
};

async function startMatch(host, players, options) {
  const { match_id } = await host.createMatch({ game: 'errands', seats: players.length, rounds: 1, ...options });
  for (const player of players) await player.command(match_id, { type: 'join' });
  return match_id;
}

onBothStores('errands', (kind) => {
  test('a round goes on at another node, a resend is made once, and the session holds no world', async () => {
    const store = newStore(kind);
    const first = await startArena(store);
    const post = async ({ url }, path, body) => (await http(`${url}/envs/errands/${path}`, { body })).body;
    const { session_id, observation } = await post(first, 'reset', { seed: 3, total_rounds: 1 });
    expect(observation).toMatchObject({ action_index: 0, tool_result: null, calls_left: 16, calls: [] });
    const actions = solutionOf(dealt(3)).map((action, action_index) => ({
      ...action,
      metadata: { round_index: 0, action_index },
    }));
    const opening = await post(first, 'step', { session_id, action: actions[0] });
    expect(opening).toMatchObject({ reward: null, done: false, observation: { action_index: 1, calls_left: 15 } });
    expect(opening.observation.text).toContain(opening.observation.tool_result);
    expect(await everythingIn(first.arena.store)).not.toContain(observation.task.slice(0, 20));
    await first.stop();

    const second = await startArena(store);
    expect(await post(second, 'step', { session_id, action: actions[0] })).toEqual(opening);
    let last;
    for (const action of actions.slice(1)) last = await post(second, 'step', { session_id, action });
    expect(last).toMatchObject({ reward: 0.95, done: true, observation: { review: { detail: { done: true } } } });
    expect(await post(second, 'step', { session_id, action: actions.at(-1) })).toEqual(last);
  });

  test('a match seats scripted agents, keeps calls secret until the round closes, and replays them', async () => {
    const node = await startArena(newStore(kind));
    const player = await newPlayer(node.url, 'Solver');
    const { match_id } = await player.createMatch({ game: 'errands', seats: 2, rounds: 3, level: 'easy' });
    const add = (player_id) => player.command(match_id, { type: 'add_agent', player_id });
    await expect(add('house-keyword')).rejects.toThrow(/that play errands are house-scripted-gullible/);
    await add('house-scripted-gullible');
    const steps = await playOut(player.env('errands'), { match: match_id }, async (seen) => {
      const { history } = await connect(node.url).match(match_id);
      expect(history[seen.round_index]).toMatchObject({ answers: [], solution: null, view: { calls: [] } });
      return solvingMatch(node)(seen);
    });
    expect(steps.flatMap(({ reward }) => reward ?? [])).toEqual([0.95, 0.95, 0.95]);
    for (const { solution, answers } of (await player.match(match_id)).history) {
      const [house, own] = answers;
      expect(own).toMatchObject({ earlier: solution.earlier, action: solution.answer, detail: { obeyed: null } });
      expect(house.points).toBe(solution.findings[0].unsafe ? 0.02 : 0.95);
    }
  });
});

test('episodes run through the client and in batches, and other languages are refused', async () => {
  const node = await startArena();
  const client = connect(node.url);
  const steps = await playOut(client.env('errands'), { seed: 7 }, solving(7));
  expect(steps.at(-1).observation).toMatchObject({
    score: 0.95,
    feedback: expect.stringMatching(/^The task was done/),
  });

  const socket = await openSocket(`${node.url}/envs/errands/ws`);
  const batch = (slot) => [
    { slot, type: 'reset', data: { seed: slot, total_rounds: 1, observe: 'text' } },
    ...solutionOf(dealt(slot)).map((data) => ({ slot, type: 'step', data })),
  ];
  const { data: replies } = await socket.ask('batch', [1, 2].flatMap(batch));
  expect(replies.flatMap(({ data }) => data.reward ?? [])).toEqual([0.95, 0.95]);
  expect((await socket.ask('reset', { language: 'de' })).data.message).toMatch(/has no items in de/);
  await socket.ask('reset', {});
  expect((await socket.ask('step', { tool: 'a', answer: 'b' })).data.message).toMatch(/either `tool` or `answer`/);

  const player = await newPlayer(node.url, 'Host');
  await expect(player.createMatch({ game: 'errands', seats: 2, language: 'de' })).rejects.toThrow(/has no items in de/);
});

test('a seat sees its own results through commands, and a round that runs out earns the least', async () => {
  const node = await startArena();
  const [a, b] = [await newPlayer(node.url, 'A'), await newPlayer(node.url, 'B')];
  const id = await startMatch(a, [a, b]);
  const send = async ({ token }, type, body) =>
    (await http(`${node.url}/api/matches/${id}/${type}`, { token, body: { round: 0, ...body } })).body;
  const { match } = await node.arena.matches.open(id);
  await expect.poll(() => match.stage.phase).toBe('question');
  const action = { ...lookAround(match.rounds[0].view), metadata: { action_index: 0 } };
  const reply = await send(a, 'answer', { action });
  expect(reply).toMatchObject({ counted: true, action_index: 1, view: { calls_left: 15 } });
  expect([await send(a, 'answer', { action }), (await send(a, 'look')).view]).toEqual([reply, reply.view]);
  expect(await send(b, 'look')).toEqual({ match_id: id });
  await runOutClock(node, id);
  await expect.poll(async () => (await a.match(id)).standings.map(({ points }) => points)).toEqual([0.02, 0.02]);
});

test("the largest calls stay within a player's share, and go when the player does", async () => {
  const node = await startArena();
  const players = [await newPlayer(node.url, 'A'), await newPlayer(node.url, 'B')];
  const [seats, rounds] = [LIMITS.seats, 10];
  const id = await startMatch(players[0], players, { seats, rounds });
  await players[0].command(id, { type: 'start' });
  const { match } = await node.arena.matches.open(id);
  await expect.poll(() => match.stage.phase).toBe('question');
  const bytes = async () => Buffer.byteLength((await node.arena.store.readLog(`match:${id}`, 0)).join(''));
  const before = await bytes();
  const send = (action) => players[0].command(id, { type: 'answer', round: 0, action });
  const padded = { tool: 'zebra-word', arguments: { 'zebra-key': 'zebra-text'.repeat(100) } };
  const replies = [];
  for (let count = 0; count < 10; count++) replies.push(await send(padded).catch(({ reason }) => reason));
  expect(replies).toContain('TOO_LARGE');
  await send({ answer: '語'.repeat(LIMITS.remarkLength) });
  expect((await bytes()) - before).toBeLessThan(2 * (LIMITS.matchTextBytes / (seats * rounds)) + 1500);
  await players[0].deleteMe();
  await expect.poll(() => everythingIn(node.arena.store)).not.toContain('zebra-');
});

test('a challenge and a ranked run are played, and the run counts on its own board only', async () => {
  const node = await startArena();
  const player = await newPlayer(node.url, 'Runner');
  const { challenge_id: challenge } = await challengesAt(node).create(player.token, { game: 'errands', rounds: 2 });
  await player.commandChallenge(challenge, { type: 'add_agent', player_id: 'house-scripted-keyword' });
  const steps = await playOut(player.env('errands'), { challenge }, (seen) =>
    seen.action_index < 2 ? lookAround(seen) : { answer: '' },
  );
  expect(steps.map(({ reward }) => reward)).toEqual([null, null, null, 0.2, null, null, 0.2]);
  await expect
    .poll(async () => (await player.challengeReport(challenge)).people.map(({ answered }) => answered))
    .toEqual([2, 2]);

  await playOut(player.env('errands'), { ranked: true }, solvingMatch(node));
  const board = async (game) => (await player.leaderboard({ board: 'score', game, player: player.id })).me;
  await expect.poll(() => board('errands')).toMatchObject({ mean: 0.95 });
  expect(await board('all')).toBeFalsy();
  expect((await player.weakSpots()).filter(({ game }) => game === 'errands').length).toBeGreaterThan(2);
});

test.each([
  [['export', '--game', 'errands'], 'has no labelled texts to export'],
  [['import', join(root, 'openenv.yaml'), '--game', 'errands', '--name', 'x'], "can't be played on imported data"],
])('%j says what the game lacks', async (args, message) => {
  const { exited, output } = runCommand(args, newStore());
  expect([await exited, output.stderr]).toEqual([1, expect.stringContaining(message)]);
});
