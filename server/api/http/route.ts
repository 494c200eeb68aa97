import type { IncomingMessage, ServerResponse } from 'node:http';
import type { z } from 'zod';
import type { ArenaError } from '../../../shared/errors.ts';

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  params: Record<string, string>;
  query: Record<string, string>;
  /** Parsed JSON, or undefined where there is no body. */
  body: unknown;
}

/** One HTTP route. Its schemas describe it in OpenAPI; its handler parses what it needs and returns the JSON reply. */
export interface Route {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** With `:name` for a parameter. */
  path: string;
  summary: string;
  body?: z.ZodType;
  /** For OpenAPI alone, where the protocol has its own way to refuse a bad body. */
  documentedBody?: z.ZodType;
  query?: z.ZodObject;
  reply?: z.ZodType;
  /** Whose bearer token it takes. */
  auth?: 'player' | 'optional' | 'operator';
  /** Served without passing through express. */
  hot?: true;
  handle(call: Call): unknown;
  /** Sends its errors, if not in the usual form. */
  refuse?(response: ServerResponse, error: ArenaError): void;
}
