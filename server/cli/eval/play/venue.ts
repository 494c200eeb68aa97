import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, type ArenaClient } from '../../../../client/index.ts';
import type { GameName } from '../../../../shared/games/index.ts';
import { lazily } from '../../../../shared/lazily.ts';
import type { PackInfo } from '../../../../shared/packs.ts';
import type { Packs } from '../../../arena/packs.ts';
import { Episodes } from '../../../arena/sessions/episode.ts';
import { contentVersion } from '../../../games/content-version.ts';
import { games } from '../../../games/index.ts';
import { readSettings, type Settings } from '../../../settings.ts';
import { withArena } from '../../with-arena.ts';
import { callArena } from './call-arena.ts';
import { localTable, SlotTables, type Table } from './tables.ts';

/** Where a run is played. */
export interface Venue {
  /** For matches, challenges and ranked runs. A run on a local pack has none. */
  client?: ArenaClient;
  soloTable(game: GameName): Table;
  packs(): Promise<PackInfo[]>;
  contentVersion(game: GameName): Promise<string>;
}

type Work = (venue: Venue) => Promise<void>;

function localVenue(packs: Packs, client?: ArenaClient): Venue {
  const episodesOf = lazily((game: GameName) => new Episodes(games[game], packs));
  return {
    client,
    soloTable: (game) => localTable(episodesOf(game)),
    packs: () => packs.list(),
    contentVersion,
  };
}

/** An arena for this run alone, on loopback. It keeps nothing. */
async function withOwnArena(work: Work): Promise<void> {
  const { startNode } = await import('../../node.ts');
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
  try {
    await work(localVenue(node.arena.packs, connect(node.url)));
  } finally {
    await node.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function withOtherArena(address: string, signal: AbortSignal, work: Work): Promise<void> {
  const client = connect(address.replace(/\/envs\/\w+\/?$/, ''));
  await client.server();
  const opened: SlotTables[] = [];
  const slotsOf = lazily((game: GameName) => {
    const slots = new SlotTables(client.env(game));
    opened.push(slots);
    signal.addEventListener('abort', () => slots.env.disconnect());
    return slots;
  });
  try {
    await work({
      client,
      soloTable: (game) => slotsOf(game).table(),
      packs: () => client.packs(),
      contentVersion: async (game) =>
        (await callArena<{ content_version: string }>(client, `/envs/${game}/metadata`)).content_version,
    });
  } finally {
    await Promise.all(opened.map(({ env }) => env.close()));
  }
}

/** The arena at ENV_BASE_URL; without one, the store that holds the user's packs, or an arena of the run's own. */
export function withVenue(settings: Settings, needsPacks: boolean, signal: AbortSignal, work: Work): Promise<void> {
  if (settings.ENV_BASE_URL) return withOtherArena(settings.ENV_BASE_URL, signal, work);
  return needsPacks ? withArena(({ packs }) => work(localVenue(packs.withSmallCache()))) : withOwnArena(work);
}
