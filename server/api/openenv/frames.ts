import { ArenaError } from '../../../shared/errors.ts';
import type { ErrorCode } from '../../../shared/reasons.ts';
import type { ErrorData } from '../../../shared/openenv.ts';
import type { Session } from '../../arena/sessions/session.ts';
import { giveWay } from '../../give-way.ts';
import { respondOnSocket } from '../mcp/socket.ts';
import { takeStep } from '../mcp/steps.ts';
import { encode } from './encoding.ts';

export interface Frame {
  type: string;
  data?: unknown;
}

const OPENENV_CODES: ErrorCode[] = [
  'INVALID_JSON',
  'UNKNOWN_TYPE',
  'VALIDATION_ERROR',
  'SESSION_ERROR',
  'CAPACITY_REACHED',
];

const [COMMA, CLOSING] = [Buffer.from(','), Buffer.from(']}')];

export function errorFrame({ code, reason, message, retryable, details }: ArenaError): Frame {
  const standard = OPENENV_CODES.includes(code) ? code : code === 'TOO_LARGE' ? 'VALIDATION_ERROR' : 'EXECUTION_ERROR';
  return { type: 'error', data: { message, code: standard, reason, retryable, ...details } satisfies ErrorData };
}

/**
 * The JSON of `envelope` with the batch's replies under `name`. Each reply becomes bytes as soon as it is made:
 * hundreds of observations held as objects until the commit would keep the garbage collector busy.
 */
export async function runBatch(session: Session, data: unknown, envelope: object, name: string): Promise<Buffer> {
  const replies = await session.batch(data, (reply) =>
    Buffer.from(encode(reply instanceof ArenaError ? errorFrame(reply) : reply)),
  );
  await giveWay();
  const opening = Buffer.from(`${JSON.stringify(envelope).slice(0, -1)},"${name}":[`);
  return Buffer.concat([
    opening,
    ...replies.flatMap((reply, position) => (position > 0 ? [COMMA, reply] : reply)),
    CLOSING,
  ]);
}

/** The one reply to a request frame. `close` has none. */
export async function replyTo(session: Session, message: unknown): Promise<Frame | Buffer | undefined> {
  const { type, data } = Object(message) as Partial<Frame>;
  switch (type) {
    case 'step':
      return { type: 'observation', data: await takeStep(session, data) };
    case 'reset':
      return { type: 'observation', data: await session.reset(data) };
    case 'state':
      return { type, data: await session.state() };
    case 'batch':
      return runBatch(session, data, { type }, 'data');
    case 'session':
      return {
        type,
        data: { session_id: session.id, observation: null, reward: null, done: false, ...(await session.pending()) },
      };
    case 'mcp':
      // Even a notification gets its one reply here.
      return { type, data: (await respondOnSocket(session, data)) ?? { jsonrpc: '2.0', id: null, result: {} } };
    case 'close':
      return void (await session.close());
    default:
      throw new ArenaError(
        'UNKNOWN_TYPE',
        'A frame is an object whose `type` is reset, step, state, batch, session, mcp or close.',
      );
  }
}
