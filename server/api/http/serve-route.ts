import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { ArenaError, parse } from '../../../shared/errors.ts';
import { ERROR_STATUS } from '../../../shared/reasons.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { idSchema } from '../../../shared/players.ts';
import { giveWay } from '../../give-way.ts';
import { authorize, NOBODY } from '../auth.ts';
import { bearerOf, checkOrigin } from '../callers.ts';
import type { Context } from '../context.ts';
import { readMessage, toArenaError, tooLarge } from '../messages.ts';
import type { Route } from './route.ts';
import { countUnread } from './slow-readers.ts';

/** What the bodies that are still arriving may hold in all. */
const MOST_ARRIVING_BYTES = 128 * 2 ** 20;
const SLOWEST_READER_MS = 60_000;
let arrivingBytes = 0;

/** Past a limit the rest is read and dropped, so that the caller gets the error instead of a reset connection. */
function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const drop = (): void => {
      if (size !== Infinity) arrivingBytes -= size;
      size = Infinity;
      chunks.length = 0;
    };
    request.on('data', (chunk: Buffer) => {
      if (size === Infinity) return;
      chunks.push(chunk);
      size += chunk.length;
      arrivingBytes += chunk.length;
      if (size > LIMITS.messageBytes) reject(tooLarge(LIMITS.messageBytes));
      else if (arrivingBytes > MOST_ARRIVING_BYTES)
        reject(new ArenaError('UNAVAILABLE', 'This node is busy receiving. Try again.'));
      else return;
      drop();
    });
    request.on('close', drop);
    request.on('end', () => resolve(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks)));
  });
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const bytes = body instanceof Buffer ? body : Buffer.from(JSON.stringify(body));
  response.writeHead(status, {
    'Content-Type': 'application/json',
    'Content-Length': bytes.length,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(bytes);
  countUnread(response, bytes.length);
}

/** Sends a reply that may be large, as fast as its reader takes it, and without holding anybody else up. */
export async function sendPieces(
  response: ServerResponse,
  contentType: string,
  pieces: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  response.writeHead(200, {
    'Content-Type': contentType,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  response.setTimeout(SLOWEST_READER_MS, () => response.destroy());
  async function* inSlices(): AsyncGenerator<string> {
    for await (const piece of pieces) {
      yield piece;
      await giveWay();
    }
  }
  // On a failure the connection is dropped, which tells the reader that the reply isn't whole.
  await pipeline(inSlices, response).catch(() => {});
}

/** `detail` is as FastAPI writes it, which is what OpenEnv's users expect: a list for a 422, and otherwise text. */
export function sendError(
  response: ServerResponse,
  { code, reason, message, retryable, details }: ArenaError,
  status: number = ERROR_STATUS[code],
): void {
  const detail =
    status === 422 ? (details.errors ?? [{ type: code.toLowerCase(), loc: ['body'], msg: message }]) : message;
  if (retryable) response.setHeader('Retry-After', '1');
  sendJson(response, status, { detail, code, reason, message, retryable });
}

/** An empty value counts as left out. */
function queryOf({ url = '' }: IncomingMessage): Record<string, string> {
  const start = url.indexOf('?');
  return start < 0 ? {} : Object.fromEntries([...new URLSearchParams(url.slice(start))].filter(([, value]) => value));
}

export async function serveRoute(
  context: Context,
  route: Route,
  request: IncomingMessage,
  response: ServerResponse,
  params: Record<string, string> = {},
): Promise<void> {
  try {
    checkOrigin(request, context.settings);
    const bytes = route.method === 'GET' ? undefined : await readBody(request);
    const { player, isOperator } = route.auth ? await authorize(context, route.auth, bearerOf(request)) : NOBODY;
    const id = params.id === undefined ? '' : parse(idSchema, params.id);
    const query = route.query && parse(route.query, queryOf(request));
    const json = bytes?.length ? await readMessage(bytes) : undefined;
    const body = route.body ? parse(route.body, json ?? {}) : json;
    const reply = await route.handle({ request, response, id, query, body, player, isOperator });
    if (!response.headersSent) sendJson(response, response.statusCode, reply);
  } catch (error) {
    (route.refuse ?? sendError)(response, toArenaError(context, error));
  }
}
