import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { label } from '../shared/games/common.ts';
import { GAME_NAMES } from '../shared/games/index.ts';
import { containerDataDir } from './store/container.ts';

const whole = (least: number, most: number) => {
  const error = `expected a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};
const flag = z.stringbool({ error: 'expected true or false' });
const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const webUrl = z.url({ protocol: /^https?$/, error: 'expected an http:// or https:// address' });

const redisUrl = z
  .url({ protocol: /^rediss?$/, hostname: /./, error: 'expected a redis:// or rediss:// address', abort: true })
  .refine((text) => {
    const { pathname, searchParams } = new URL(text);
    return /^\/?\d*$/.test(pathname) && !searchParams.has('db');
  }, 'expected the database as a number after the port, as in redis://host:6379/2');

/** The number of the database that an address names. */
export const databaseOf = (url: string): number => Number(new URL(url).pathname.slice(1));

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
  REDIS_URL: z
    .string()
    .transform((text) => text.split(/[\s,]+(?=redis)/))
    .pipe(z.array(redisUrl))
    .optional(),
  ARENA_REDIS_CLUSTER: flag.default(false),
  ARENA_REDIS_SENTINEL_MASTER: z.string().optional(),
  ARENA_REDIS_SENTINEL_PASSWORD: z.string().optional(),
  ARENA_REDIS_PREFIX: z
    .string()
    .regex(/^[^{}]+$/, 'expected no braces')
    .default('arena:'),
  ARENA_DATA_DIR: z.string().optional(),
  ARENA_CONTAINER: flag.default(false),
  ARENA_GAME: label(GAME_NAMES).default('prompts'),
  ARENA_SINGLE_CLIENT: flag.default(false),
  ARENA_HOUSE_WARMUP: flag.default(true),
  ARENA_OPERATOR_TOKEN: z.string().min(16, 'expected at least 16 characters').optional(),
  ARENA_TRUSTED_PROXIES: proxies.optional(),
  ARENA_ORIGINS: list.pipe(z.array(webUrl.transform((url) => new URL(url).origin))).default([]),
  ARENA_WORKERS: z
    .preprocess((count) => (/^auto$/i.test(String(count)) ? availableParallelism() : count), whole(1, 1024))
    .default(1),
  ARENA_MAX_SESSIONS: whole(1, 10_000_000).default(20_000),
  ARENA_ALLOWANCE_SCALE: z.coerce.number({ error: 'expected a number' }).positive('expected more than 0').default(1),
  ARENA_HOUSE_MODEL: z.string().max(100).optional(),
  ARENA_HOUSE_MODEL_DAILY_CALLS: whole(1, 1e9).optional(),
  API_BASE_URL: webUrl.default('https://router.huggingface.co/v1'),
  API_KEY: z.string().optional(),
  HF_TOKEN: z.string().optional(),
  OPENAI_API_KEY: z.string().optional(),
  CLASSIFIER_API_KEY: z.string().optional(),
  MODEL_NAME: z.string().optional(),
  ENV_BASE_URL: webUrl.optional(),
  ARENA_TOKEN: z.string().optional(),
  ARENA_LOG_LEVEL: label(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export type Settings = z.infer<typeof environmentSchema> & { ARENA_DATA_DIR: string };

/** Settings that are each fine alone, and wrong together. */
function conflictIn(settings: z.infer<typeof environmentSchema>): string | undefined {
  const { REDIS_URL = [], ARENA_REDIS_CLUSTER: cluster, ARENA_REDIS_SENTINEL_MASTER: master } = settings;
  if ((cluster || master) && REDIS_URL.length === 0) return 'REDIS_URL: a Cluster or Sentinels need it';
  if (settings.ARENA_WORKERS > 1 && REDIS_URL.length === 0) return 'ARENA_WORKERS: several need REDIS_URL';
  if (cluster && master) return 'ARENA_REDIS_CLUSTER: set it or ARENA_REDIS_SENTINEL_MASTER, not both';
  if (REDIS_URL.length > 1 && !cluster && !master)
    return 'REDIS_URL: several addresses need ARENA_REDIS_CLUSTER or ARENA_REDIS_SENTINEL_MASTER';
  if (cluster && REDIS_URL.some(databaseOf)) return 'REDIS_URL: a Cluster has only database 0';
  if (REDIS_URL.some((url) => databaseOf(url) > 0 && databaseOf(url) !== databaseOf(REDIS_URL[0]!)))
    return 'REDIS_URL: give the database in the first address';
  if (settings.ARENA_HOUSE_MODEL && !settings.ARENA_HOUSE_MODEL_DAILY_CALLS)
    return 'ARENA_HOUSE_MODEL: it needs a cap, in ARENA_HOUSE_MODEL_DAILY_CALLS';
  return undefined;
}

/** An empty variable counts as unset. An error never quotes the value, which may be a password. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  const problem =
    parsed.error?.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join('; ') ??
    conflictIn(parsed.data!);
  if (!parsed.success || problem) throw new Error(`Bad setting ${problem}`);
  const { ARENA_DATA_DIR, ARENA_CONTAINER } = parsed.data;
  return {
    ...parsed.data,
    ARENA_DATA_DIR: resolve(ARENA_DATA_DIR ?? (ARENA_CONTAINER ? containerDataDir() : '.arena-data')),
  };
}
