import { z } from 'zod';
import { ArenaError, parse } from '../../../shared/errors.ts';
import type { ErrorCode } from '../../../shared/reasons.ts';
import type { CallOptions, Session } from '../../arena/sessions/session.ts';
import { findTool, START_TOOL, toolsOf, type Tool } from './tools.ts';

interface StepReply {
  observation: object;
  reward: number | null;
  done: boolean;
}

const callSchema = z.strictObject({
  type: z.literal('call_tool'),
  tool_name: z.string().max(128),
  arguments: z.looseObject({}).nullish(),
  metadata: z.looseObject({}).nullish(),
});

const ERROR_TYPES: Partial<Record<ErrorCode, string>> = {
  NOT_FOUND: 'tool_not_found',
  VALIDATION_ERROR: 'invalid_args',
};

/** Here the trainer resets. A policy that could would replay a seed whose answers it has seen. */
const policyTools = (session: Session): Tool[] => toolsOf(session.game).filter(({ name }) => name !== START_TOOL);

const unscored = async (session: Session, observation: object): Promise<StepReply> => ({
  observation,
  reward: null,
  done: (await session.state()).done,
});

function listTools(session: Session): Promise<StepReply> {
  const tools = policyTools(session).map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: inputSchema,
  }));
  return unscored(session, { tools });
}

async function callTool(session: Session, action: unknown, call?: CallOptions): Promise<StepReply> {
  const { tool_name, arguments: input, metadata } = parse(callSchema, action);
  try {
    const data = await findTool(policyTools(session), tool_name).run(session, { metadata, ...input }, call);
    return { observation: { tool_name, result: { data }, error: null }, reward: data.reward, done: data.done };
  } catch (error) {
    if (!(error instanceof ArenaError) || error.retryable) throw error;
    const failure = { error_type: ERROR_TYPES[error.code] ?? 'execution_error', message: error.message };
    return unscored(session, { tool_name, result: null, error: failure });
  }
}

/** A step, whose action may be one of OpenEnv's two MCP actions. */
export function takeStep(session: Session, action: unknown, call?: CallOptions): Promise<StepReply> {
  const type = (action as { type?: unknown } | null | undefined)?.type;
  if (type === 'call_tool') return callTool(session, action, call);
  return type === 'list_tools' ? listTools(session) : session.step(action, call);
}
