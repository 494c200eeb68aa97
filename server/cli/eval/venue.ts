import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, type ArenaClient } from '../../../client/index.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { readSettings, type Settings } from '../../settings.ts';

export interface Venue {
  client: ArenaClient;
  close(): Promise<void>;
}

/** An arena for this run alone, on loopback. It keeps nothing, unless the run needs the operator's own store. */
async function ownArena(settings: Settings, needsStore: boolean): Promise<Venue> {
  const { startNode } = await import('../node.ts');
  const scratch = mkdtempSync(join(tmpdir(), 'shield-arena-'));
  const store = needsStore ? settings : readSettings({ ARENA_DATA_DIR: scratch });
  const node = await startNode({
    ...store,
    HOST: '127.0.0.1',
    PORT: 0,
    ARENA_HOUSE_WARMUP: false,
    ARENA_HOUSE_MODEL: undefined,
    ARENA_LOG_LEVEL: 'error',
  });
  return {
    client: connect(node.url),
    close: () => node.stop().finally(() => rmSync(scratch, { recursive: true, force: true })),
  };
}

export async function openVenue(settings: Settings, needsStore: boolean): Promise<Venue> {
  if (!settings.ENV_BASE_URL) return ownArena(settings, needsStore);
  const client = connect(settings.ENV_BASE_URL.replace(/\/envs\/\w+\/?$/, ''));
  await client.server();
  return { client, close: async () => {} };
}

/** Ranked play needs a player: ARENA_TOKEN's, or a new one. The token is shown once, since it can't be had again. */
export async function signIn({ client }: Venue, { ARENA_TOKEN, ENV_BASE_URL }: Settings, model: string): Promise<void> {
  if (ARENA_TOKEN && ENV_BASE_URL) {
    client.token = ARENA_TOKEN;
    await client.me();
    return;
  }
  const { token } = await client.register({
    name: model.split('/').at(-1)!.slice(0, LIMITS.nameLength),
    kind: 'agent',
    model: model.slice(0, 100),
  });
  console.error(
    ENV_BASE_URL
      ? `Registered a new player. To play as it again, set ARENA_TOKEN=${token}`
      : "ENV_BASE_URL isn't set, so this plays on an arena of its own and reaches no lasting board.",
  );
}
