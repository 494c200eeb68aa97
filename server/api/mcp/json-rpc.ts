import { z } from 'zod';
import type { ArenaError } from '../../../shared/errors.ts';
import type { ErrorCode } from '../../../shared/reasons.ts';

export const requestSchema = z.object({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.string(), z.number()]).nullish(),
  method: z.string(),
  params: z.unknown().optional(),
});
export type RpcRequest = z.infer<typeof requestSchema>;

export interface RpcResponse {
  jsonrpc: '2.0';
  id: string | number | null;
  result?: object;
  error?: { code: number; message: string; data: object };
}

export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
const SERVER_ERROR = -32000;

const RPC_CODES: Partial<Record<ErrorCode, number>> = {
  INVALID_JSON: -32700,
  UNKNOWN_TYPE: METHOD_NOT_FOUND,
  VALIDATION_ERROR: INVALID_PARAMS,
  NOT_FOUND: INVALID_PARAMS,
  SESSION_ERROR: INVALID_PARAMS,
  INTERNAL: -32603,
};

/** Some serializers write a missing id as null. */
export const isNotification = ({ id, method }: RpcRequest): boolean =>
  id === undefined || (id === null && method.startsWith('notifications/'));

export function rpcError(
  error: ArenaError,
  id: RpcRequest['id'] = null,
  code = RPC_CODES[error.code] ?? SERVER_ERROR,
  more: object = {},
): RpcResponse {
  const data = { reason: error.reason, retryable: error.retryable, ...error.details, ...more };
  return { jsonrpc: '2.0', id, error: { code, message: error.message, data } };
}
