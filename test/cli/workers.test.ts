import { execFileSync } from 'node:child_process';
import { describe, expect, inject, test } from 'vitest';
import { http, openSocket } from '../support/callers.ts';
import { newStore, runCommand, spawnArena } from '../support/nodes.ts';

const OPERATOR = 'an-operator-token-for-tests';

test('several workers need Redis', async () => {
  const { exited, output } = runCommand([], { ...newStore(), ARENA_WORKERS: '2' });
  expect([await exited, output.stderr]).toEqual([1, expect.stringContaining('ARENA_WORKERS: several need REDIS_URL')]);
});

describe.skipIf(!inject('redisUrl'))('ARENA_WORKERS', () => {
  test('serves one port from several processes, sums their metrics, replaces one that dies, and stops them all', async () => {
    const settings = { ...newStore('redis'), ARENA_WORKERS: '2', ARENA_OPERATOR_TOKEN: OPERATOR };
    const { url, port, child, kill } = await spawnArena(settings);
    const workers = () =>
      String(execFileSync('pgrep', ['-P', `${child.pid}`]))
        .trim()
        .split('\n')
        .map(Number);
    const metrics = async () =>
      (await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${OPERATOR}` } })).text();
    const { session_id } = (await http(`${url}/reset`, { body: { total_rounds: 100 } })).body;
    async function stepOnNewSocket() {
      const { ask, socket } = await openSocket(`${url}/ws?session_id=${session_id}`);
      const { round_index } = (await ask('step', { decision: 'safe' })).data.observation;
      socket.close();
      return round_index;
    }
    await expect.poll(metrics).toContain('arena_steps_total');
    for (let round = 1; round <= 6; round++) expect(await stepOnNewSocket()).toBe(round);
    await expect.poll(metrics).toMatch(/arena_steps_total{game="prompts"} ([6-9]|1\d)\n/);

    const taken = runCommand([], { ...settings, PORT: port });
    expect([await taken.exited, taken.output.stderr]).toEqual([1, expect.stringMatching(/^[^\n]*is taken[^\n]*\n$/)]);

    const [doomed] = workers();
    process.kill(doomed, 'SIGKILL');
    await expect.poll(() => workers().filter((pid) => pid !== doomed)).toHaveLength(2);
    expect(await stepOnNewSocket()).toBe(7);
    expect(await kill('SIGTERM')).toBe(0);
  });
});
