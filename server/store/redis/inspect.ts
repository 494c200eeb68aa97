import { LEAST_FREE_BYTES } from '../store.ts';
import { dataNodes, type Connection } from './connect.ts';

const PROBE_KEYS = 48;
const PROBE_MS = 10_000;
const READ_ALL = "for _, key in ipairs(KEYS) do if not redis.call('GET', key) then return 0 end end return 1";

const infosOf = (redis: Connection, section: string): Promise<string[]> =>
  Promise.all(dataNodes(redis).map((node) => node.info(section)));

const fieldOf = (info: string, name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];

const policyOf = (info: string): string => fieldOf(info, 'maxmemory_policy') ?? 'noeviction';

/** What about this Redis can lose data that it has acknowledged. */
export async function caveatsOf(redis: Connection): Promise<string[]> {
  const caveats = new Set<string>();
  for (const info of await infosOf(redis, 'default')) {
    const policy = policyOf(info);
    if (policy !== 'noeviction')
      caveats.add(`Redis evicts keys when it is full (${policy}), which loses data. Set maxmemory-policy noeviction.`);
    if (fieldOf(info, 'aof_enabled') === '0')
      caveats.add(
        'Redis keeps no append-only file, so a restart loses all since its last snapshot, if any. Set appendonly yes.',
      );
  }
  return [...caveats];
}

/** Redis counts a command's own bytes against its limit, so near it a small write passes where a real one fails. */
export async function isNearlyFull(redis: Connection): Promise<boolean> {
  return (await infosOf(redis, 'memory')).some((info) => {
    const bytes = (name: string): number => Number(fieldOf(info, name) ?? 0);
    const free = bytes('maxmemory') - bytes('used_memory') + bytes('mem_not_counted_for_evict');
    return bytes('maxmemory') > 0 && policyOf(info) === 'noeviction' && free < LEAST_FREE_BYTES;
  });
}

/** Writes short-lived keys, one a command: enough to fall on every shard, or else one. */
export async function writeProbes(redis: Connection, prefix: string, everyShard: boolean): Promise<string[]> {
  const keys = Array.from({ length: everyShard ? PROBE_KEYS : 1 }, (_, index) => `${prefix}check:${index}`);
  await Promise.all(keys.map((key) => redis.set(key, '1', 'PX', PROBE_MS)));
  return keys;
}

/**
 * Whether one command can reach keys of any hash slots. A sharding proxy passes for one Redis, and either refuses such a
 * command or sends it whole to one shard. So this only reads. It throws if it can't tell yet.
 */
export async function reachesAllSlots(redis: Connection, prefix: string): Promise<boolean> {
  const keys = await writeProbes(redis, prefix, true);
  try {
    return (await redis.eval(READ_ALL, keys.length, ...keys)) === 1 && (await redis.mget(keys)).every(Boolean);
  } catch {
    return false;
  }
}
