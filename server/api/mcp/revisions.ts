import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { ArenaError } from '../../../shared/errors.ts';
import {
  INVALID_PARAMS,
  isNotification,
  requestSchema,
  rpcError,
  type RpcRequest,
  type RpcResponse,
} from './json-rpc.ts';

/** Revisions of MCP that open with `initialize` and keep a session, newest first. */
export const HANDSHAKE_VERSIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];
/** Revisions with neither. Each request names its version in `params._meta`. */
export const STATELESS_VERSIONS = ['2026-07-28'];
const VERSIONS = [...STATELESS_VERSIONS, ...HANDSHAKE_VERSIONS];

export const VERSION_HEADER = 'mcp-protocol-version';
const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
const CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities';
const HEADER_MISMATCH = -32020;
const UNSUPPORTED_VERSION = -32022;

const envelopeSchema = z.object({
  name: z.unknown().optional(),
  _meta: z.object({ [VERSION_KEY]: z.string(), [CAPABILITIES_KEY]: z.object({}) }),
});

/** Whether a message follows a stateless revision, by its own account. */
export function isStateless(message: unknown): boolean {
  const { params } = Object(message) as { params?: { _meta?: Record<string, unknown> } };
  return params?._meta?.[VERSION_KEY] !== undefined;
}

/** A value that a header can't hold comes as `=?base64?...?=`. */
const decodeHeader = (value: string): string =>
  value.replace(/^=\?base64\?(.*)\?=$/, (_, encoded: string) => Buffer.from(encoded, 'base64').toString());

/** Gateways route by these headers, so they must say what the body says. */
function mismatchedHeader(
  headers: IncomingHttpHeaders,
  { method }: RpcRequest,
  { name, _meta }: z.infer<typeof envelopeSchema>,
): string | undefined {
  if (headers[VERSION_HEADER] !== _meta[VERSION_KEY]) return 'MCP-Protocol-Version';
  if (headers['mcp-method'] !== method) return 'Mcp-Method';
  const namesTool = method === 'tools/call' && typeof name === 'string';
  return namesTool && decodeHeader(`${headers['mcp-name'] ?? ''}`) !== name ? 'Mcp-Name' : undefined;
}

/** The error for a message whose revision we don't speak, or that breaks its revision's rules. A socket has no headers. */
export function revisionError(message: unknown, headers?: IncomingHttpHeaders): RpcResponse | undefined {
  const request = requestSchema.safeParse(message).data;
  const refuse = (code: number, text: string, data?: object): RpcResponse =>
    rpcError(new ArenaError('VALIDATION_ERROR', text), request?.id, code, data);
  const unsupported = (version: string): RpcResponse =>
    refuse(UNSUPPORTED_VERSION, `Unsupported protocol version. The versions are ${VERSIONS.join(', ')}.`, {
      supported: VERSIONS,
      requested: version.slice(0, 100),
    });

  const inHeader = headers?.[VERSION_HEADER] as string | undefined;
  const needsEnvelope = isStateless(request) || STATELESS_VERSIONS.includes(inHeader!);
  if (!request || isNotification(request) || !needsEnvelope)
    return inHeader === undefined || VERSIONS.includes(inHeader) ? undefined : unsupported(inHeader);

  const envelope = envelopeSchema.safeParse(request.params).data;
  if (!envelope) return refuse(INVALID_PARAMS, `params._meta needs ${VERSION_KEY} and ${CAPABILITIES_KEY}.`);
  const header = headers && mismatchedHeader(headers, request, envelope);
  if (header) return refuse(HEADER_MISMATCH, `The ${header} header is missing, or differs from the body.`);
  const version = envelope._meta[VERSION_KEY];
  return STATELESS_VERSIONS.includes(version) ? undefined : unsupported(version);
}
