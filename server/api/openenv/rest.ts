import { parse as parseCookies } from 'cookie';
import { z } from 'zod';
import { parse } from '../../../shared/errors.ts';
import { rawActionSchema } from '../../../shared/games/common.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { batchSchema, resetSchema, stateSchema, stepRequestSchema } from '../../../shared/openenv.ts';
import { idSchema } from '../../../shared/players.ts';
import type { Session } from '../../arena/sessions/session.ts';
import { contentVersion, games } from '../../games/index.ts';
import { VERSION } from '../../package.ts';
import { addressOf, bearerOf, restCaller } from '../callers.ts';
import type { Context } from '../context.ts';
import type { Call, Route } from '../http/route.ts';
import { takeStep } from '../mcp/steps.ts';
import { runBatch } from './frames.ts';
import { environmentName, resultSchemaOf, schemasOf } from './schemas.ts';

const namedSession = z.object({ session_id: idSchema.nullish() });
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const without = (body: Record<string, unknown>, keys: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(body).filter(([key]) => !Object.hasOwn(keys, key)));

/** The session that a call names in its body, its query or X-Session-Id. */
function namedId({ body, query, request }: Call): string | undefined {
  const session_id =
    (isObject(body) ? body.session_id : undefined) ?? query.session_id ?? request.headers['x-session-id'];
  return parse(namedSession, { session_id }).session_id ?? undefined;
}

/** OpenEnv's REST contract for one game. Unlike the reference server, it keeps the episode between calls. */
export function openEnvRoutes(context: Context, name: GameName): Route[] {
  const { arena, settings } = context;
  const { sessions } = arena;
  const game = games[name];
  const cookie = `arena_${name}`;
  const action = z.union([game.actionSchema, rawActionSchema]);
  const result = resultSchemaOf(name).extend({ session_id: z.string() });

  /** By id, else by cookie, else by address. With none, it is a session that has no episode yet. */
  async function find(call: Call): Promise<Session> {
    const id = namedId(call) ?? idSchema.safeParse(parseCookies(call.request.headers.cookie ?? '')[cookie]).data;
    const caller = restCaller(context, call.request);
    if (id) return sessions.attach(name, id, caller);
    return (await sessions.findAt(name, addressOf(call.request, settings), caller)) ?? sessions.open(name, caller);
  }

  async function reset(call: Call): Promise<unknown> {
    const { body, request, response } = call;
    const id = namedId(call);
    let options = isObject(body) ? without(body, namedSession.shape) : body;
    if (isObject(options) && (options.match || options.ranked)) options = { token: bearerOf(request), ...options };
    const caller = restCaller(context, request);
    const known = id === undefined ? undefined : await sessions.attach(name, id, caller);
    const [session, first] = known
      ? [known, await known.reset(options)]
      : await sessions.resetAt(name, addressOf(request, settings), caller, options, settings.ARENA_SINGLE_CLIENT);
    response.setHeader('Set-Cookie', `${cookie}=${session.id}; Path=/; HttpOnly; SameSite=Strict`);
    return { ...first, session_id: session.id };
  }

  async function step(call: Call): Promise<unknown> {
    const { action, request_id, timeout_s } = parse(stepRequestSchema, call.body ?? {});
    const session = await find(call);
    const flat = (): unknown => ({
      ...without(Object(call.body), stepRequestSchema.shape),
      ...(action !== undefined && { action }),
    });
    const options = { requestId: request_id, timeoutMs: timeout_s ? timeout_s * 1000 : undefined };
    const { observation, reward, done } = await takeStep(session, isObject(action) ? action : flat(), options);
    return { observation, reward, done, session_id: session.id };
  }

  async function batch(call: Call): Promise<unknown> {
    const id = namedId(call);
    const caller = restCaller(context, call.request);
    const session = id === undefined ? sessions.open(name, caller) : await sessions.attach(name, id, caller);
    return runBatch(
      session,
      isObject(call.body) ? call.body.requests : call.body,
      { session_id: session.id },
      'replies',
    );
  }

  return [
    {
      method: 'POST',
      path: '/reset',
      summary: 'Start an episode, in a new session unless `session_id` names one.',
      body: resetSchema.extend(namedSession.shape),
      reply: result,
      hot: true,
      handle: reset,
    },
    {
      method: 'POST',
      path: '/step',
      summary: "Answer the pending item. The action's fields may also be given flat.",
      body: stepRequestSchema.extend({ action }),
      reply: result,
      hot: true,
      handle: step,
    },
    {
      method: 'POST',
      path: '/batch',
      summary: 'Play many solo episodes of one session, each in its slot.',
      body: namedSession.extend({ requests: batchSchema }),
      reply: z.object({ replies: z.array(z.object({ type: z.string(), data: z.unknown() })), session_id: z.string() }),
      handle: batch,
    },
    {
      method: 'GET',
      path: '/state',
      summary: "The episode's state.",
      query: namedSession,
      reply: stateSchema,
      handle: async (call) => (await find(call)).state(),
    },
    {
      method: 'POST',
      path: '/close',
      summary: 'Delete the session.',
      body: namedSession,
      handle: async (call) => (await (await find(call)).close(), { closed: true }),
    },
    {
      method: 'GET',
      path: '/schema',
      summary: 'JSON Schemas of the action, observation, state and reset options.',
      handle: () => schemasOf(name),
    },
    {
      method: 'GET',
      path: '/metadata',
      summary: 'What this environment is. `content_version` changes whenever a seed would deal differently.',
      handle: () => ({
        name: environmentName(name),
        description: game.description,
        version: VERSION,
        content_version: contentVersion(name),
      }),
    },
    {
      method: 'GET',
      path: '/health',
      summary: 'Healthy while the store takes writes, and otherwise a 503.',
      handle: async () => (await arena.store.check(), { status: 'healthy' }),
    },
  ];
}
