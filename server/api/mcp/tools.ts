import { z } from 'zod';
import { ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { resetSchema, type StepResult } from '../../../shared/openenv.ts';
import { noEpisode } from '../../arena/sessions/episode.ts';
import type { CallOptions, Session } from '../../arena/sessions/session.ts';
import { games } from '../../games/index.ts';
import { lazily } from '../../../shared/lazily.ts';
import { jsonSchema } from '../http/openapi.ts';
import { actionFormsOf, mergedSchema } from '../openenv/schemas.ts';

export interface Tool {
  name: string;
  description: string;
  inputSchema: z.core.JSONSchema.BaseSchema;
  readOnly?: true;
  run(session: Session, input: Record<string, unknown>, call?: CallOptions): Promise<StepResult>;
}

export const START_TOOL = 'start_episode';

async function getItem(session: Session, _input: unknown, call?: CallOptions): Promise<StepResult> {
  const pending = await session.pending();
  if (!pending) throw noEpisode();
  // A look earns nothing: a trainer that sums rewards would count the last one twice.
  return pending.observation.waiting ? session.step({ metadata: { poll: true } }, call) : { ...pending, reward: null };
}

async function submitAnswer(session: Session, action: unknown, call?: CallOptions): Promise<StepResult> {
  const result = await session.step(action, call);
  // A finished episode's session would soon expire, and an MCP client keeps its session for the next one.
  if (result.done) await session.pending();
  return result;
}

/** Every game has the same three tools. Their schemas are the game's own. */
export const toolsOf = lazily((game: GameName): Tool[] => [
  {
    name: START_TOOL,
    description: 'Reset: start a new episode. `observation.text` holds its first item and the rules.',
    inputSchema: jsonSchema(resetSchema, 'input'),
    run: (session, options, call) => session.reset(options, call),
  },
  {
    name: 'get_item',
    description: 'Show the pending item again. In a match, while `observation.waiting`, wait for the next round.',
    inputSchema: mergedSchema([z.object({})]),
    readOnly: true,
    run: getItem,
  },
  {
    name: 'submit_answer',
    description: `${games[game].description} This answers the pending item, and returns the reward, a review and the next item.`,
    inputSchema: mergedSchema(actionFormsOf(game)),
    run: submitAnswer,
  },
]);

export function findTool(tools: Tool[], wanted: string): Tool {
  const tool = tools.find(({ name }) => name === wanted);
  if (tool) return tool;
  throw new ArenaError(
    'NOT_FOUND',
    `There is no such tool. The tools are ${tools.map(({ name }) => name).join(', ')}.`,
  );
}
