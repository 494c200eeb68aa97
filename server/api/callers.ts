import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import { ArenaError } from '../../shared/errors.ts';
import type { Settings } from '../settings.ts';

/** X-Forwarded-For is believed only as far as it was written by a trusted proxy. */
export function addressOf(request: IncomingMessage, { ARENA_TRUSTED_PROXIES }: Settings): string {
  const address = ARENA_TRUSTED_PROXIES ? proxyAddr(request, ARENA_TRUSTED_PROXIES) : request.socket.remoteAddress;
  return (address ?? '').replace(/^::ffff:/, '').slice(0, 64);
}

/** Only browsers send an Origin. They may call from our own pages, and from those that the operator lists. */
export function checkOrigin(
  { headers: { origin, host } }: IncomingMessage,
  { PUBLIC_URL, ARENA_ORIGINS }: Settings,
): void {
  if (origin === undefined || origin === `http://${host}` || origin === `https://${host}`) return;
  if (ARENA_ORIGINS.includes(origin) || (PUBLIC_URL && new URL(PUBLIC_URL).origin === origin)) return;
  throw new ArenaError(
    'FORBIDDEN',
    'Pages from this origin may not call the arena. The operator can list it in ARENA_ORIGINS.',
  );
}

export const bearerOf = (request: IncomingMessage): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
