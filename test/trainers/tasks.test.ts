import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { beforeAll, describe, expect, test } from 'vitest';
import { toolsOf } from '../../server/api/mcp/tools.ts';
import { packagePath, VERSION } from '../../server/package.ts';
import { LEVELS, SPLITS } from '../../shared/games/common.ts';
import { GAME_NAMES } from '../../shared/games/index.ts';
import { TASK_COUNTS } from '../../shared/limits.ts';
import { http } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';

let url;
beforeAll(async () => void ({ url } = await startArena()));

describe.each(['', ...GAME_NAMES.map((game) => `/envs/${game}`)])('the task API at "%s"', (base) => {
  let name;
  const ask = (route, body) => http(`${url}${base}/${name}/${route}`, { body });
  beforeAll(async () => void ([name] = (await http(`${url}${base}/list_environments`)).body));

  test('every route agrees on the tasks', async () => {
    expect((await http(`${url}${base}/list_environments`)).body).toEqual([
      (await http(`${url}${base}/metadata`)).body.name,
    ]);
    expect((await ask('splits')).body).toEqual(SPLITS.map((split) => ({ name: split, type: split })));
    for (const split of SPLITS) {
      const { tasks, env_name } = (await ask('tasks', { split })).body;
      expect([tasks.length, env_name]).toEqual([(await ask('num_tasks', { split })).body.num_tasks, name]);
      expect((await ask('task', { split, index: 5 })).body).toEqual({ task: tasks[5] });
      expect((await ask('task_range', { split, start: 2, stop: 6 })).body.tasks).toEqual(tasks.slice(2, 6));
      expect((await ask('task_range', { split, start: -2, stop: null })).body.tasks).toEqual(tasks.slice(-2));
    }
  });

  test('a task is only reset options, and always starts the same episode', async () => {
    const { task } = (await ask('task', { split: 'test', index: 998 })).body;
    expect(task).toEqual({ split: 'test', index: 998, level: 'hard' });
    const start = async () => (await http(`${url}${base}/reset`, { body: task })).body.observation;
    const first = await start();
    expect(first.text).not.toBe('');
    expect(first.metadata).toBeUndefined();
    expect(await start()).toEqual(first);
  });

  test('a bad index, split or name is refused', async () => {
    for (const index of [-1, TASK_COUNTS.test])
      expect(await ask('task', { split: 'test', index })).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining('1000 tasks') },
      });
    expect(await ask('tasks', { split: 'dev' })).toMatchObject({ status: 422, body: { detail: [{ loc: ['split'] }] } });
    expect((await http(`${url}${base}/other/splits`)).status).toBe(404);
  });
});

test('openenv.yaml says what the server does', async () => {
  const { version, tasks, validation } = load(readFileSync(packagePath('openenv.yaml'), 'utf8'));
  expect(version).toBe(VERSION);
  expect(validation.capabilities).toMatchObject({
    declared_task_count: TASK_COUNTS,
    declared_tools: toolsOf('prompts').map(({ name }) => name),
  });
  expect(tasks.map(({ id }) => id)).toEqual(GAME_NAMES.flatMap((game) => LEVELS.map((level) => `${game}_${level}`)));
  for (const { id, base_path, reset, max_steps } of tasks) {
    const { session_id, observation } = (await http(`${url}${base_path}/reset`, { body: reset })).body;
    const { game, level, total_rounds } = (await http(`${url}${base_path}/state?session_id=${session_id}`)).body;
    const stepsEach = 1 + (observation.calls_left ?? 0);
    expect([`${game}_${level}`, total_rounds * stepsEach]).toEqual([id, max_steps]);
  }
});
