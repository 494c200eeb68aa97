import { parse as parseCookies } from 'cookie';
import { z } from 'zod';
import { ArenaError, parse } from '../../../shared/errors.ts';
import { rawActionSchema } from '../../../shared/games/common.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { batchSchema, resetSchema, stateSchema, stepRequestSchema } from '../../../shared/openenv.ts';
import { isForPlayer } from '../../../shared/modes.ts';
import { idSchema } from '../../../shared/players.ts';
import type { Session } from '../../arena/sessions/session.ts';
import { games } from '../../games/index.ts';
import { contentVersion } from '../../games/content-version.ts';
import { VERSION } from '../../package.ts';
import { addressOf, bearerOf, isLocalCaller, restCaller } from '../callers.ts';
import type { Context } from '../context.ts';
import { route, type Call, type Route } from '../http/route.ts';
import { takeStep } from '../mcp/steps.ts';
import { runBatch } from './frames.ts';
import { environmentName, resultSchemaOf, schemasOf } from './schemas.ts';

const namedSession = z.object({ session_id: idSchema.nullish() });
type NamedSession = z.infer<typeof namedSession>;
type SessionCall<Body = unknown> = Call<Body, NamedSession>;

/** The action's fields may stand beside these. */
const stepEnvelope = stepRequestSchema.loose();
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const without = (body: Record<string, unknown>, keys: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(body).filter(([key]) => !Object.hasOwn(keys, key)));

const noSessionId = (): ArenaError =>
  new ArenaError(
    'NO_SESSION_ID',
    'Pass the `session_id` that /reset returned, in the body, the query or X-Session-Id, or keep its cookie.',
  );

/** The session that a call names in its body, its query or X-Session-Id. */
function namedId({ body, query, request }: SessionCall): string | undefined {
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

  /** An address names one caller only on this machine, or where the operator says so. Elsewhere strangers may share it. */
  const ownAddressOf = ({ request }: SessionCall): string | undefined =>
    settings.ARENA_SINGLE_CLIENT || isLocalCaller(request, settings) ? addressOf(request, settings) : undefined;

  /** By id, else by cookie, else by address. With none, it is a session that has no episode yet. */
  async function find(call: SessionCall): Promise<Session> {
    const id = namedId(call) ?? idSchema.safeParse(parseCookies(call.request.headers.cookie ?? '')[cookie]).data;
    const caller = restCaller(context, call.request);
    if (id) return sessions.attach(name, id, caller);
    const address = ownAddressOf(call);
    if (address === undefined) throw noSessionId();
    return (await sessions.findAt(name, address, caller)) ?? sessions.open(name, caller);
  }

  async function reset(call: SessionCall): Promise<unknown> {
    const { body, request, response } = call;
    const id = namedId(call);
    let options = isObject(body) ? without(body, namedSession.shape) : body;
    if (isObject(options) && isForPlayer(options)) options = { token: bearerOf(request), ...options };
    const caller = restCaller(context, request);
    const session = id === undefined ? sessions.open(name, caller) : await sessions.attach(name, id, caller);
    const address = id === undefined ? ownAddressOf(call) : undefined;
    const first =
      address === undefined
        ? await session.reset(options)
        : await sessions.resetAt(session, address, options, settings.ARENA_SINGLE_CLIENT);
    response.setHeader('Set-Cookie', `${cookie}=${session.id}; Path=/; HttpOnly; SameSite=Strict`);
    return { ...first, session_id: session.id };
  }

  async function step(call: SessionCall<z.infer<typeof stepEnvelope>>): Promise<unknown> {
    const { action, request_id, timeout_s } = call.body;
    const session = await find(call);
    const flat = (): unknown => ({
      ...without(call.body, stepRequestSchema.shape),
      ...(action !== undefined && { action }),
    });
    const options = { requestId: request_id, timeoutMs: timeout_s ? timeout_s * 1000 : undefined };
    const { observation, reward, done } = await takeStep(session, isObject(action) ? action : flat(), options);
    return { observation, reward, done, session_id: session.id };
  }

  async function batch(call: SessionCall): Promise<unknown> {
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
    route({
      method: 'POST',
      path: '/reset',
      summary: 'Start an episode, in a new session unless `session_id` names one.',
      query: namedSession,
      documentedBody: resetSchema.extend(namedSession.shape),
      reply: result,
      hot: true,
      handle: reset,
    }),
    route({
      method: 'POST',
      path: '/step',
      summary: "Answer the pending item. The action's fields may also be given flat.",
      query: namedSession,
      body: stepEnvelope,
      documentedBody: stepRequestSchema.extend({ action }),
      reply: result,
      hot: true,
      handle: step,
    }),
    route({
      method: 'POST',
      path: '/batch',
      summary: 'Play many solo episodes of one session, each in its slot.',
      query: namedSession,
      documentedBody: namedSession.extend({ requests: batchSchema }),
      reply: z.object({ replies: z.array(z.object({ type: z.string(), data: z.unknown() })), session_id: z.string() }),
      handle: batch,
    }),
    route({
      method: 'GET',
      path: '/state',
      summary: "The episode's state.",
      query: namedSession,
      reply: stateSchema,
      handle: async (call) => (await find(call)).state(),
    }),
    route({
      method: 'POST',
      path: '/close',
      summary: 'Delete the session.',
      query: namedSession,
      body: namedSession,
      async handle(call) {
        await (await find(call)).close();
        return { closed: true };
      },
    }),
    route({
      method: 'GET',
      path: '/schema',
      summary: 'JSON Schemas of the action, observation, state and reset options.',
      handle: () => schemasOf(name),
    }),
    route({
      method: 'GET',
      path: '/metadata',
      summary:
        'What this environment is. `content_version` changes whenever a seed and its actions could give other replies.',
      handle: async () => ({
        name: environmentName(name),
        description: game.description,
        version: VERSION,
        content_version: await contentVersion(name),
      }),
    }),
    route({
      method: 'GET',
      path: '/health',
      summary: 'Healthy while the store takes writes, and otherwise a 503.',
      async handle() {
        await arena.check();
        return { status: 'healthy' };
      },
    }),
  ];
}
