import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { ArenaError } from '../../shared/errors.ts';
import type { Allowance } from '../arena/allowances.ts';
import type { Caller } from '../arena/sessions/session-record.ts';
import type { Settings } from '../settings.ts';
import type { Context } from './context.ts';

/** X-Forwarded-For is believed only as far as it was written by a trusted proxy. */
export function addressOf(request: IncomingMessage, { ARENA_TRUSTED_PROXIES }: Settings): string {
  const address = ARENA_TRUSTED_PROXIES ? proxyAddr(request, ARENA_TRUSTED_PROXIES) : request.socket.remoteAddress;
  return (address ?? '').replace(/^::ffff:/, '').slice(0, 64);
}

/**
 * The network that limits apply to: an IPv4 address, or an IPv6 /64, which one subscriber holds whole. A program on
 * this machine has none, unless it is a proxy that speaks for others.
 */
export function networkOf(request: IncomingMessage, settings: Settings): string | undefined {
  const address = addressOf(request, settings);
  if ((address.startsWith('127.') || address === '::1') && !request.headers['x-forwarded-for']) return undefined;
  return address.includes(':') && ipaddr.IPv6.isValid(address)
    ? ipaddr.IPv6.parse(address).parts.slice(0, 4).join(':')
    : address;
}

export const allowanceOf = ({ allowances, settings }: Context, request: IncomingMessage): Allowance =>
  allowances.of(networkOf(request, settings));

export const restCaller = (context: Context, request: IncomingMessage): Caller => ({
  allowance: allowanceOf(context, request),
  onSocket: false,
});

/** Only browsers send an Origin. They may call from our own pages, and from those that the operator lists. */
export function checkOrigin(
  { headers: { origin, host } }: IncomingMessage,
  { PUBLIC_URL, ARENA_ORIGINS }: Settings,
): void {
  if (origin === undefined || origin === `http://${host}` || origin === `https://${host}`) return;
  if (ARENA_ORIGINS.includes(origin) || (PUBLIC_URL && new URL(PUBLIC_URL).origin === origin)) return;
  throw new ArenaError(
    'ORIGIN_REFUSED',
    'Pages from this origin may not call the arena. The operator can list it in ARENA_ORIGINS.',
  );
}

export const bearerOf = (request: IncomingMessage): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
