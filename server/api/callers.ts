import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { ArenaError } from '../../shared/errors.ts';
import type { Allowance } from '../arena/allowances.ts';
import type { Caller } from '../arena/sessions/session-record.ts';
import type { Settings } from '../settings.ts';
import type { Context } from './context.ts';

/** Headers that a proxy, tunnel or CDN adds. */
const FORWARDING = /forwarded|^via$|^x-original-|^cdn-loop$|(real|client|connecting)-ip$|^x-envoy-|^tailscale-/;

const isForwarded = ({ headers }: IncomingMessage): boolean =>
  Object.keys(headers).some((name) => FORWARDING.test(name));

const isLoopback = (address = ''): boolean => /^(::ffff:)?127(\.\d+){3}$|^::1$/.test(address);

const isLoopbackName = (name: string): boolean =>
  isLoopback(name) || name === '0.0.0.0' || name === 'localhost' || name.endsWith('.localhost');

/** The host's name or address in a Host header, without its port, brackets or final dot. */
const nameIn = (host: string): string => host.toLowerCase().replace(/^\[|\]?\.?(:\d*)?$/g, '');

const nameOfUrl = (url: string): string => nameIn(new URL(url).host);

const isFromTrustedProxy = ({ socket }: IncomingMessage, { ARENA_TRUSTED_PROXIES }: Settings): boolean =>
  ARENA_TRUSTED_PROXIES?.(socket.remoteAddress ?? '', 0) ?? false;

/** Whether the caller is on this machine, with no sign of a proxy that may speak for strangers. */
export function isLocalCaller(request: IncomingMessage, settings: Settings): boolean {
  const { PUBLIC_URL } = settings;
  // Left to its defaults, nginx adds no header and sends a loopback Host. Only its HTTP/1.0 gives it away.
  const looksProxied = isForwarded(request) || request.httpVersion === '1.0';
  const expectsProxy =
    isFromTrustedProxy(request, settings) || (PUBLIC_URL !== undefined && !isLoopbackName(nameOfUrl(PUBLIC_URL)));
  return (
    isLoopback(request.socket.remoteAddress) &&
    isLoopbackName(nameIn(request.headers.host ?? '')) &&
    !looksProxied &&
    !expectsProxy
  );
}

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
  if (isLoopback(address) && !isForwarded(request)) return undefined;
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

/** Names that no stranger's DNS can answer for, and those that the operator gave. */
function isOurName(name: string, { HOST, PUBLIC_URL, ARENA_ORIGINS }: Settings): boolean {
  if (isLoopbackName(name) || isIP(name) || name.endsWith('.internal')) return true;
  const given = [PUBLIC_URL ?? [], ARENA_ORIGINS].flat().map(nameOfUrl);
  return [HOST, hostname(), `${hostname()}.local`, ...given].some((ours) => ours.toLowerCase() === name);
}

/**
 * Stops DNS rebinding, in which a site points its own name at 127.0.0.1 so that its pages count as ours. Callers from
 * the network may use any name, and so may those of a container, where a port forwarder can look like loopback.
 */
export function checkHost(request: IncomingMessage, settings: Settings): void {
  const { host } = request.headers;
  if (host === undefined || settings.ARENA_CONTAINER || !isLoopback(request.socket.localAddress)) return;
  if (isOurName(nameIn(host), settings)) return;
  // Without PUBLIC_URL, only the operator's proxy knows the arena's name.
  if (!settings.PUBLIC_URL && isFromTrustedProxy(request, settings) && isForwarded(request)) return;
  throw new ArenaError(
    'HOST_REFUSED',
    "The arena doesn't answer to this host name. The operator can give it in PUBLIC_URL or ARENA_ORIGINS.",
  );
}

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
