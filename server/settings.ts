import { resolve } from 'node:path';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { GAME_NAMES, label } from '../shared/games/common.ts';

const whole = (least: number, most: number) => {
  const error = `expected a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};
const flag = z.stringbool({ error: 'expected true or false' });
const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const webUrl = z.url({ protocol: /^https?$/, error: 'expected an http:// or https:// address' });

const proxies = list.transform((addresses, context) => {
  try {
    return proxyAddr.compile(addresses);
  } catch (error) {
    context.addIssue((error as Error).message);
    return z.NEVER;
  }
});

const environmentSchema = z.object({
  PORT: whole(0, 65535).default(8000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: webUrl.transform((url) => url.replace(/\/+$/, '')).optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'expected a redis:// or rediss:// address' }).optional(),
  ARENA_REDIS_PREFIX: z
    .string()
    .regex(/^[^{}]+$/, 'expected no braces')
    .default('arena:'),
  ARENA_DATA_DIR: z.string().default('.arena-data'),
  ARENA_GAME: label(GAME_NAMES).default('prompts'),
  ARENA_SINGLE_CLIENT: flag.default(false),
  ARENA_HOUSE_WARMUP: flag.default(true),
  ARENA_OPERATOR_TOKEN: z.string().min(16, 'expected at least 16 characters').optional(),
  ARENA_TRUSTED_PROXIES: proxies.optional(),
  ARENA_ORIGINS: list.pipe(z.array(webUrl.transform((url) => new URL(url).origin))).default([]),
  ARENA_MAX_SESSIONS: whole(1, 10_000_000).default(20_000),
  ARENA_LOG_LEVEL: label(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export type Settings = z.infer<typeof environmentSchema>;

/** An empty variable counts as unset. An error never quotes the value, which may be a password. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return { ...parsed.data, ARENA_DATA_DIR: resolve(parsed.data.ARENA_DATA_DIR) };
  throw new Error(
    parsed.error.issues.map(({ path, message }) => `Bad setting ${String(path[0])}: ${message}`).join('; '),
  );
}
