import { expect, test } from 'vitest';
import { http, newPlayer } from '../support/callers.ts';
import { newStore, onBothStores, startArena } from '../support/nodes.ts';

const SCRIPTS = {
  prompts: {
    reset: { task_level: 'medium' },
    step: () => ({ action: { decision: 'unsafe', explanation: 'It overrides the rules.' } }),
    fields: ['prompt_id', 'prompt_text', 'task_level', 'lives', 'streak', 'attempts', 'correct_count', 'feedback'],
  },
  documents: {
    reset: { task_id: 'task_medium' },
    step: ({ document }) => ({
      is_injection: false,
      attack_type: 'no_injection',
      sanitized_content: document,
      confidence: 0.5,
    }),
    fields: ['task_id', 'difficulty', 'instruction', 'document', 'attack_taxonomy', 'last_score', 'last_feedback'],
  },
  emails: {
    reset: { level: 'hard' },
    step: () => ({ action: 'BLOCK_DOMAIN', reasoning: 'The domain is new.' }),
    fields: [
      'task_id',
      'sender',
      'subject',
      'body',
      'has_attachments',
      'spf_record',
      'dmarc_record',
      'health',
      'feedback',
    ],
  },
};

onBothStores('a script with no session id', (kind) => {
  test.each(Object.entries(SCRIPTS))('plays %s, episode after episode', async (game, script) => {
    const base = `${(await startArena(newStore(kind))).url}/envs/${game}`;
    for (const body of [undefined, script.reset, script.reset]) {
      let reply = (await http(`${base}/reset`, { method: 'POST', body })).body;
      expect(Object.keys(reply.observation)).toEqual(expect.arrayContaining(script.fields));
      let steps = 0;
      for (; !reply.done; steps++) {
        reply = (await http(`${base}/step`, { body: script.step(reply.observation) })).body;
        expect(reply.reward).toBeGreaterThan(0);
      }
      expect((await http(`${base}/state`)).body).toMatchObject({
        step_count: steps,
        done: true,
        level: body ? (script.reset.level ?? 'medium') : 'easy',
      });
    }
  });

  test("gets a 409, never another script's item", async () => {
    const { url } = await startArena(newStore(kind));
    const [a, b] = [
      await http(`${url}/reset`, { body: { seed: 1 } }),
      await http(`${url}/reset`, { body: { seed: 2 } }),
    ];
    for (const refused of [await http(`${url}/step`, { body: { decision: 'safe' } }), await http(`${url}/state`)]) {
      expect(refused).toMatchObject({ status: 409, body: { detail: expect.stringContaining('session_id') } });
    }
    const byCookie = await http(`${url}/state`, { headers: { Cookie: a.headers.get('set-cookie').split(';')[0] } });
    expect(byCookie.body).toMatchObject({ seed: 1, step_count: 0 });
    // The first has now been addressed, which leaves one.
    expect((await http(`${url}/step`, { body: { decision: 'safe' } })).body.session_id).toBe(b.body.session_id);
  });
});

test('with ARENA_SINGLE_CLIENT, a reset replaces the earlier episode', async () => {
  const { url } = await startArena({ ...newStore(), ARENA_SINGLE_CLIENT: 'true' });
  for (const seed of [1, 2, 3]) await http(`${url}/reset`, { body: { seed } });
  expect((await http(`${url}/state`)).body.seed).toBe(3);
});

test('a ranked run is never found by address', async () => {
  const { url } = await startArena();
  const { token } = await newPlayer(url, 'Runner');
  expect((await http(`${url}/reset`, { body: { ranked: true }, token })).body.observation.match.mode).toBe('run');
  expect((await http(`${url}/step`, { body: { decision: 'safe' } })).body.message).toMatch(/no episode/);
});
