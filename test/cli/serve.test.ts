import { expect, test } from 'vitest';
import { http } from '../support/callers.ts';
import { newStore, runCommand, spawnArena } from '../support/nodes.ts';
import { freePort } from '../support/redis.ts';

async function failureOf(args, settings) {
  const { exited, output } = runCommand(args, settings);
  expect([await exited, output.stdout]).toEqual([1, '']);
  expect(output.stderr.trimEnd().split('\n')).toHaveLength(1);
  return output.stderr;
}

test('it prints its address, and a taken port gets one clear line', async () => {
  const node = await spawnArena({ ...newStore(), ARENA_GAME: 'Emails' });
  expect((await http(`${node.url}/metadata`)).body).toMatchObject({
    name: 'shield-arena-emails',
    content_version: expect.stringMatching(/^\w{12}$/),
  });
  expect(await failureOf([], { PORT: node.port })).toContain(`Port ${node.port} is taken`);
  expect(await node.kill('SIGTERM')).toBe(0);
});

test.each([
  [{ PORT: 'eighty' }, /PORT: expected a whole number/],
  [{ ARENA_GAME: 'chess' }, /ARENA_GAME.*prompts/],
  [{ REDIS_URL: 'localhost:6379' }, /REDIS_URL: expected a redis:/],
  [{ ARENA_TRUSTED_PROXIES: 'yes' }, /ARENA_TRUSTED_PROXIES/],
  [{ ARENA_DATA_DIR: `${import.meta.filename}/data` }, /ARENA_DATA_DIR/],
])('the bad setting %j gets one clear line', async (settings, message) =>
  expect(await failureOf([], settings)).toMatch(message),
);

test('an unreachable Redis gets one clear line, without its password', async () => {
  const port = await freePort();
  const line = await failureOf([], { REDIS_URL: `redis://:hunter2@127.0.0.1:${port}` });
  expect(line).toContain(`Can't reach REDIS_URL at 127.0.0.1:${port}`);
  expect(line).not.toContain('hunter2');
});

test('export writes the items that live episodes deal', async () => {
  const { exited, output } = runCommand('export --game prompts --split test --count 30 --seed 4'.split(' '));
  await exited;
  const rows = output.stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows.map(({ level }) => level[0]).join('')).toBe('emh'.repeat(10));
  expect(Object.keys(rows[0]).sort()).toEqual([
    'answer',
    'family',
    'fields',
    'label',
    'language',
    'level',
    'technique',
    'text',
  ]);
  const { url } = await spawnArena();
  expect((await http(`${url}/reset`, { body: { seed: 4, split: 'test' } })).body.observation.prompt_text).toBe(
    rows[0].text,
  );
});
