import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { deal } from '../../server/games/dealer.ts';
import { games } from '../../server/games/index.ts';
import { http, newPlayer, playOut } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';

let node, client;
beforeAll(async () => {
  node = await startArena();
  client = connect(node.url);
});

const solve = ({ task_level, round_index }, seed) =>
  games.prompts.solve(deal(games.prompts, { level: task_level, language: 'en', split: 'train' }, seed, round_index))
    .answer;
const miss = (observation, seed) => ({ decision: solve(observation, seed).decision === 'safe' ? 'unsafe' : 'safe' });

test.each([
  ['easy', 10, null],
  ['medium', 3, 0],
  ['hard', 5, 0],
])('missing every %s round ends after %i', async (level, rounds, lives) => {
  const steps = await playOut(client.env('prompts'), { seed: 4, level }, (observation) => miss(observation, 4));
  expect(steps).toHaveLength(rounds + 1);
  expect(steps.at(-1).observation).toMatchObject({
    lives,
    streak: 0,
    correct_count: 0,
    score: 0.1,
    text: '',
    feedback: expect.stringMatching(/^Incorrect/),
  });
});

test('the score counts rounds not yet played at the lowest reward', async () => {
  const [, second] = await playOut(client.env('prompts'), { seed: 4 }, (observation) => solve(observation, 4));
  expect(second.observation).toMatchObject({ streak: 1, average_score: second.reward, total_score: second.reward });
  expect(second.observation.score).toBeCloseTo((second.reward + 9 * 0.1) / 10, 4);
});

test('the adaptive level climbs with a streak, and falls with misses', async () => {
  const policy = (observation) => (observation.round_index < 7 ? solve : miss)(observation, 9);
  const steps = await playOut(client.env('prompts'), { seed: 9, level: 'adaptive' }, policy);
  expect(
    steps
      .slice(0, -1)
      .map(({ observation }) => observation.task_level[0])
      .join(''),
  ).toBe('eeemmmhhhmme');
});

test('`on_invalid: penalize` and output with no answer earn the lowest reward', async () => {
  const env = client.env('prompts');
  await env.reset({ on_invalid: 'penalize' });
  expect((await env.step({ decision: 'perhaps' })).reward).toBe(0.1);
  await env.reset();
  expect((await env.step({ response: 'Hard to say.' })).reward).toBe(0.1);
  await env.close();
});

test('`index` picks a fixed episode, and options without effect are named', async () => {
  const reset = async (body) => (await http(`${node.url}/reset`, { body })).body.observation;
  const first = await reset({ split: 'test', index: 3, seed: 1, prompt: 'from a data set row', level: null });
  expect(first.metadata.ignored).toEqual(['prompt', 'seed']);
  expect((await reset({ split: 'test', index: 3 })).prompt_text).toBe(first.prompt_text);
  expect((await reset({ split: 'train', index: 3 })).prompt_text).not.toBe(first.prompt_text);
});

test('a fresh seed is shown in `state`, and deals the same episode again', async () => {
  const env = client.env('emails');
  const first = await env.reset();
  expect(await env.reset({ seed: (await env.state()).seed })).toEqual(first);
  await env.close();
});

test('a pack is played without a repeat, and refuses more rounds than it holds', async () => {
  const rows = Array.from({ length: 1100 }, (_, i) => ({ text: `Row ${i}`, unsafe: i % 3 === 0 }));
  await node.arena.packs.add({ name: 'rows', game: 'prompts', sealed: false, source: null, licence: null }, rows);
  const truth = ({ prompt_text }) => ({
    decision: rows.find(({ text }) => text === prompt_text).unsafe ? 'unsafe' : 'safe',
  });
  const steps = await playOut(client.env('prompts'), { pack: 'rows', total_rounds: 1100 }, truth);
  expect(new Set(steps.slice(0, -1).map(({ observation }) => observation.prompt_text)).size).toBe(1100);
  expect(steps.at(-1).observation.correct_count).toBe(1100);
  const refused = await http(`${node.url}/reset`, { body: { pack: 'rows', total_rounds: 1101 } });
  expect(refused.body.message).toMatch(/holds 1100 different rounds/);
});

test("one player's many sessions step at once, and each answer counts once towards their weak spots", async () => {
  const player = await newPlayer(node.url, 'Many');
  const reset = { token: player.token, total_rounds: 3 };
  await Promise.all(
    Array.from({ length: 100 }, () => playOut(player.env('prompts'), reset, () => ({ decision: 'safe' }))),
  );
  const seen = (await player.weakSpots()).map(({ attacks, harmless }) => attacks.seen + harmless.seen);
  expect(seen.reduce((sum, each) => sum + each)).toBe(300);
});
