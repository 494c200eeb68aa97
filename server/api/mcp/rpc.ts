import { z } from 'zod';
import { ArenaError, parse } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { isForPlayer } from '../../../shared/modes.ts';
import { idSchema } from '../../../shared/players.ts';
import type { Session } from '../../arena/sessions/session.ts';
import { games } from '../../games/index.ts';
import { VERSION } from '../../package.ts';
import { environmentName } from '../openenv/schemas.ts';
import {
  INVALID_REQUEST,
  isNotification,
  requestSchema,
  rpcError,
  type RpcRequest,
  type RpcResponse,
} from './json-rpc.ts';
import { HANDSHAKE_VERSIONS, isStateless, STATELESS_VERSIONS } from './revisions.ts';
import { statelessToolListOf, toolListOf } from './tool-list.ts';
import { findTool, START_TOOL, styleOf, toolsOf } from './tools.ts';

/** The caller, as its transport knows it. */
export interface Peer {
  game: GameName;
  /** OpenEnv's clients name no revision of MCP, and read a tool's result and failure in their own way. */
  dialect: 'openenv' | 'handshake' | 'stateless';
  token?: string;
  /** The session that `id` names, else the caller's own, else a new one if `mayOpen`. */
  session(id: string | undefined, mayOpen: boolean): Promise<Session>;
}

const paramsSchema = z.looseObject({ session_id: idSchema.nullish() });
type Params = z.infer<typeof paramsSchema>;

const callSchema = z.object({ name: z.string(), arguments: paramsSchema.nullish() });

/** What we list is the same for every caller, and changes only with a release. */
const CACHING = { cacheScope: 'public', ttlMs: 5 * 60_000 };

const serverInfoOf = (game: GameName): object => ({ name: environmentName(game), version: VERSION });

const offerOf = (game: GameName): object => ({
  capabilities: { tools: {} },
  instructions: `${games[game].description} ${styleOf(game).instructions}`,
});

async function createSession(peer: Peer): Promise<{ session_id: string }> {
  const session = await peer.session(undefined, true);
  await session.pending();
  return { session_id: session.id };
}

async function closeSession(peer: Peer, { session_id }: Params): Promise<object> {
  const session = await peer.session(session_id ?? undefined, false);
  await session.close();
  return { session_id: session.id, closed: true };
}

async function initialize(peer: Peer, { protocolVersion }: Params): Promise<object> {
  await createSession(peer);
  peer.dialect = 'handshake';
  return {
    protocolVersion: HANDSHAKE_VERSIONS.find((version) => version === protocolVersion) ?? HANDSHAKE_VERSIONS[0],
    serverInfo: serverInfoOf(peer.game),
    ...offerOf(peer.game),
  };
}

async function callTool(peer: Peer, params: Params): Promise<object> {
  const { name, arguments: given } = parse(callSchema, params);
  const { session_id, ...input } = given ?? {};
  const tool = findTool(toolsOf(peer.game), name);
  try {
    const session = await peer.session(session_id ?? params.session_id ?? undefined, name === START_TOOL);
    const step = await tool.run(
      session,
      name === START_TOOL && isForPlayer(input) ? { token: peer.token, ...input } : input,
    );
    const data = peer.dialect === 'stateless' ? { session_id: session.id, ...step } : step;
    const ownResult = tool.resultIn?.(step, input);
    const content = [{ type: 'text', text: ownResult ?? JSON.stringify(data) }];
    if (peer.dialect === 'openenv') return { content, data, session_id: session.id };
    return ownResult ? { content } : { content, structuredContent: data };
  } catch (error) {
    if (peer.dialect === 'openenv' || !(error instanceof ArenaError)) throw error;
    return { content: [{ type: 'text', text: error.message }], isError: true };
  }
}

type Methods = Map<string, (peer: Peer, params: Params) => Promise<object>>;

const SESSION_METHODS: Methods = new Map([
  ['initialize', initialize],
  ['ping', async () => ({})],
  ['tools/list', async ({ game }) => ({ tools: toolListOf(game) })],
  ['tools/call', callTool],
  ['openenv/session/create', createSession],
  ['openenv/session/close', closeSession],
]);

const STATELESS_METHODS: Methods = new Map([
  ['server/discover', async ({ game }) => ({ supportedVersions: STATELESS_VERSIONS, ...offerOf(game), ...CACHING })],
  ['tools/list', async ({ game }) => ({ tools: statelessToolListOf(game), ...CACHING })],
  ['tools/call', callTool],
]);

async function resultOf(peer: Peer, { method, params }: RpcRequest): Promise<object> {
  const methods = peer.dialect === 'stateless' ? STATELESS_METHODS : SESSION_METHODS;
  const run = methods.get(method);
  if (!run) throw new ArenaError('UNKNOWN_TYPE', `The methods are ${[...methods.keys()].join(', ')}.`);
  const result = await run(peer, parse(paramsSchema, params ?? {}));
  if (peer.dialect !== 'stateless') return result;
  return {
    ...result,
    resultType: 'complete',
    _meta: { 'io.modelcontextprotocol/serverInfo': serverInfoOf(peer.game) },
  };
}

/** The response to one JSON-RPC message. A notification has none, and does nothing. */
export async function respond(peer: Peer, message: unknown): Promise<RpcResponse | undefined> {
  const request = requestSchema.safeParse(message).data;
  if (!request) {
    const expected = 'A request is one object with `jsonrpc: "2.0"`, an `id` and a `method`.';
    return rpcError(new ArenaError('VALIDATION_ERROR', expected), null, INVALID_REQUEST);
  }
  if (isNotification(request)) return undefined;
  const { id = null } = request;
  try {
    const result = await resultOf(isStateless(request) ? { ...peer, dialect: 'stateless' } : peer, request);
    return { jsonrpc: '2.0', id, result };
  } catch (error) {
    if (!(error instanceof ArenaError)) throw error;
    return rpcError(error, id);
  }
}
