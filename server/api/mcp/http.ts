import type { ServerResponse } from 'node:http';
import { invalid, parse, type ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { idSchema } from '../../../shared/players.ts';
import type { Session } from '../../arena/sessions/session.ts';
import { bearerOf, restCaller } from '../callers.ts';
import type { Context } from '../context.ts';
import type { Call, Route } from '../http/route.ts';
import { sendError, sendJson } from '../http/serve-route.ts';
import { METHOD_NOT_FOUND, requestSchema, rpcError } from './json-rpc.ts';
import { isStateless, revisionError, VERSION_HEADER } from './revisions.ts';
import { respond, type Peer } from './rpc.ts';
import { START_TOOL } from './tools.ts';

const SESSION_HEADER = 'mcp-session-id';

function refuse(response: ServerResponse, error: ArenaError): void {
  if (error.code === 'INVALID_JSON') sendJson(response, 200, rpcError(error));
  else sendError(response, error);
}

/** MCP's Streamable HTTP transport, without the optional stream: the server never speaks first. */
export function mcpRoutes(context: Context, game: GameName): Route[] {
  const { sessions } = context.arena;
  /** An unknown session in the header is a 404, which tells a client to shake hands again. */
  async function inHeader({ request }: Call): Promise<Session | undefined> {
    const id = request.headers[SESSION_HEADER];
    return id === undefined
      ? undefined
      : sessions.attach(game, parse(idSchema.catch('-'), id), restCaller(context, request));
  }

  async function post(call: Call): Promise<unknown> {
    const { request, response, body } = call;
    const refusal = revisionError(body, request.headers);
    if (refusal) return sendJson(response, 400, refusal);
    const stateless = isStateless(body);
    const own = stateless ? undefined : await inHeader(call);
    const peer: Peer = {
      game,
      dialect: own || request.headers[VERSION_HEADER] ? 'handshake' : 'openenv',
      token: bearerOf(request),
      async session(id, mayOpen) {
        if (id) return sessions.attach(game, id, restCaller(context, request));
        if (own) return own;
        if (!mayOpen) throw invalid('session_id', `Give the one that ${START_TOOL} returned.`);
        const opened = sessions.open(game, restCaller(context, request));
        if (stateless) return opened;
        response.setHeader(SESSION_HEADER, opened.id).setHeader('Access-Control-Expose-Headers', SESSION_HEADER);
        return opened;
      },
    };
    const reply = await respond(peer, body);
    if (stateless && reply?.error?.code === METHOD_NOT_FOUND) response.statusCode = 404;
    return reply ?? response.writeHead(202).end();
  }

  async function end(call: Call): Promise<unknown> {
    const session = await inHeader(call);
    if (!session) throw invalid(SESSION_HEADER, 'This header names the session to delete.');
    await session.close();
    return { closed: true };
  }

  return [
    {
      method: 'POST',
      path: '/mcp',
      summary: 'One MCP request, in JSON-RPC. Most of its errors come in a 200.',
      documentedBody: requestSchema,
      hot: true,
      handle: post,
      refuse,
    },
    { method: 'DELETE', path: '/mcp', summary: 'Delete the session that Mcp-Session-Id names.', handle: end },
    {
      method: 'GET',
      path: '/mcp',
      summary: 'A 405, which tells an MCP client that there is no event stream.',
      handle: ({ response }) => response.writeHead(405, { Allow: 'POST, DELETE' }).end(),
    },
  ];
}
