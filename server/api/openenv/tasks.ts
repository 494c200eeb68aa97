import { z } from 'zod';
import { invalid } from '../../../shared/errors.ts';
import { label, LEVELS, SPLITS, type Split } from '../../../shared/games/common.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { TASK_COUNTS } from '../../../shared/limits.ts';
import { route, type Call, type Route } from '../http/route.ts';
import { sendError } from '../http/serve-route.ts';
import { environmentName } from './schemas.ts';

const taskSchema = z.object({ split: z.enum(SPLITS), index: z.int(), level: z.enum(LEVELS) });
type Task = z.infer<typeof taskSchema>;

const inSplit = z.object({ split: label(SPLITS) });
const atIndex = inSplit.extend({ index: z.int() });
const inRange = inSplit.extend({ start: z.int().nullish(), stop: z.int().nullish() });

/** A task is the reset options of one fixed episode. The levels take turns. */
const taskAt = (split: Split, index: number): Task => ({ split, index, level: LEVELS[index % LEVELS.length]! });

const tasksOf = (split: Split): Task[] =>
  Array.from({ length: TASK_COUNTS[split] }, (_, index) => taskAt(split, index));

function oneTask({ body, response }: Call<z.infer<typeof atIndex>>): { task: Task } | void {
  const { split, index } = body;
  if (index >= 0 && index < TASK_COUNTS[split]) return { task: taskAt(split, index) };
  // OpenEnv's own server answers 400 here.
  sendError(response, invalid('index', `The ${split} split has ${TASK_COUNTS[split]} tasks, from 0.`), 400);
}

/** OpenEnv's task API for one game. */
export function taskRoutes(game: GameName): Route[] {
  const name = environmentName(game);
  return [
    route({
      method: 'GET',
      path: '/list_environments',
      summary: 'The one name that the task routes go under.',
      reply: z.array(z.string()),
      handle: () => [name],
    }),
    route({
      method: 'GET',
      path: `/${name}/splits`,
      summary: 'The splits.',
      reply: z.array(z.object({ name: z.enum(SPLITS), type: z.enum(SPLITS) })),
      handle: () => SPLITS.map((split) => ({ name: split, type: split })),
    }),
    route({
      method: 'POST',
      path: `/${name}/num_tasks`,
      summary: 'How many tasks a split has.',
      body: inSplit,
      reply: z.object({ num_tasks: z.int() }),
      handle: ({ body }) => ({ num_tasks: TASK_COUNTS[body.split] }),
    }),
    route({
      method: 'POST',
      path: `/${name}/task`,
      summary: 'One task: the reset options of a fixed episode.',
      body: atIndex,
      reply: z.object({ task: taskSchema }),
      handle: oneTask,
    }),
    route({
      method: 'POST',
      path: `/${name}/tasks`,
      summary: 'Every task of a split.',
      body: inSplit,
      reply: z.object({ tasks: z.array(taskSchema), env_name: z.string() }),
      handle: ({ body }) => ({ tasks: tasksOf(body.split), env_name: name }),
    }),
    route({
      method: 'POST',
      path: `/${name}/task_range`,
      summary: 'The tasks from `start` up to `stop`, which count as in a Python slice.',
      body: inRange,
      reply: z.object({ tasks: z.array(taskSchema) }),
      handle({ body }) {
        const { split, start, stop } = body;
        return { tasks: tasksOf(split).slice(start ?? 0, stop ?? undefined) };
      },
    }),
  ];
}
