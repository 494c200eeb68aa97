import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, type ArenaClient } from '../../../client/index.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Packs } from '../../arena/packs.ts';
import type { PackRow } from '../../games/game.ts';
import { readSettings, type Settings } from '../../settings.ts';
import { withArena } from '../with-arena.ts';

interface Venue {
  client: ArenaClient;
  close(): Promise<void>;
}

/** The pack is copied, since a second node on the operator's store would take work from their server. */
const copyPack = (name: string, into: Packs): Promise<void> =>
  withArena(async ({ packs }) => {
    const pack = (await packs.list()).find((each) => each.name === name);
    if (!pack) return;
    const { id, rows } = await packs.find(name, pack.game);
    async function* all(): AsyncGenerator<PackRow> {
      for (let index = 0; index < rows; index++) yield packs.row(id, index);
    }
    await into.add(pack, all());
  });

/** An arena for this run alone, on loopback. It keeps nothing. */
async function ownArena(pack: string | undefined): Promise<Venue> {
  const { startNode } = await import('../node.ts');
  const scratch = mkdtempSync(join(tmpdir(), 'shield-arena-'));
  const node = await startNode(
    readSettings({
      ARENA_DATA_DIR: scratch,
      PORT: '0',
      ARENA_HOUSE_WARMUP: 'false',
      ARENA_ALLOWANCE_SCALE: '1000000',
      ARENA_LOG_LEVEL: 'error',
    }),
  );
  const close = (): Promise<void> => node.stop().finally(() => rmSync(scratch, { recursive: true, force: true }));
  try {
    if (pack) await copyPack(pack, node.arena.packs);
  } catch (error) {
    await close();
    throw error;
  }
  return { client: connect(node.url), close };
}

export async function openVenue(settings: Settings, pack: string | undefined): Promise<Venue> {
  if (!settings.ENV_BASE_URL) return ownArena(pack);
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
