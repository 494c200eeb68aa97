import type { IncomingMessage, ServerResponse } from 'node:http';
import type { z } from 'zod';
import type { ArenaError } from '../../../shared/errors.ts';
import type { Player } from '../../arena/players/players.ts';

/** Whose bearer token a route takes. With `optional` it takes either kind, or none. */
export type Auth = 'player' | 'operator' | 'player or operator' | 'optional';

/** A request that has passed its route's checks. */
export interface Call<Body = unknown, Query = unknown, Who extends Auth | undefined = Auth | undefined> {
  request: IncomingMessage;
  response: ServerResponse;
  /** The `:id` in the path. */
  id: string;
  query: Query;
  /** As the route's schema parsed it. Without a schema it is plain JSON, or undefined. */
  body: Body;
  player: [Who] extends ['player'] ? Player : Player | undefined;
  isOperator: boolean;
}

/** One HTTP route. The token, query and body that it declares are checked before its handler runs, in that order. */
export interface Route<Body = unknown, Query = unknown, Who extends Auth | undefined = Auth | undefined> {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** With `:id` for its one parameter. */
  path: string;
  summary: string;
  auth?: Who;
  query?: z.ZodType<Query>;
  /** A missing body counts as `{}`. */
  body?: z.ZodType<Body>;
  /** For OpenAPI alone, where the protocol has its own way to refuse a bad body. */
  documentedBody?: z.ZodType;
  reply?: z.ZodType;
  /** Served without passing through express. */
  hot?: true;
  /** Returns the JSON reply, unless it has sent one itself. */
  handle(call: Call<Body, Query, Who>): unknown;
  /** Sends its errors, if not in the usual form. */
  refuse?(response: ServerResponse, error: ArenaError): void;
}

/** Gives a handler the types that its route declares. */
export const route = <Body, Query, Who extends Auth | undefined = undefined>(
  declared: Route<Body, Query, Who>,
): Route => declared as Route;
