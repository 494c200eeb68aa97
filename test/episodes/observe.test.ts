import { beforeAll, expect, test } from 'vitest';
import { GAME_NAMES } from '../../shared/games/index.ts';
import { newPlayer, openSocket } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';

let node;
beforeAll(async () => void (node = await startArena()));

test.each(GAME_NAMES)('`observe` leaves parts of a %s observation out, and changes nothing else', async (game) => {
  const socket = await openSocket(`${node.url}/envs/${game}/ws`);
  async function secondStep(observe) {
    await socket.ask('reset', { seed: 3, observe });
    return (await socket.ask('step', { response: '' })).data;
  }
  const [all, text, fields] = [await secondStep(), await secondStep('text'), await secondStep('fields')];
  expect(fields).toEqual({ ...all, observation: { ...all.observation, text: '' } });
  const { feedback, review, ...counters } = text.observation;
  expect(all).toMatchObject({ ...text, observation: counters });
  expect([counters.text, review, feedback]).toEqual([
    all.observation.text,
    null,
    expect.stringContaining(all.observation.review.why),
  ]);
  expect(Object.keys(counters).length).toBeLessThanOrEqual(8);
});

test('`observe` holds in a ranked run', async () => {
  const { token } = await newPlayer(node.url, 'Reader');
  const socket = await openSocket(`${node.url}/ws`);
  await socket.ask('reset', { ranked: true, token, observe: 'text' });
  const { observation, reward } = (await socket.ask('step', { decision: 'safe' })).data;
  expect([observation.prompt_text, observation.review, reward]).toEqual([undefined, null, expect.any(Number)]);
  expect(observation.text).not.toBe('');
});
