import type { GameName } from '../../../shared/games/index.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { WeakSpots } from '../../../shared/techniques.ts';
import type { Playing } from '../../games/game.ts';
import type { Store } from '../../store/store.ts';
import { Cell, readJson } from '../cell.ts';
import type { Judgement } from '../rounds/round.ts';

const RECENT = 10;
const SOURCES_REMEMBERED = 30;
const ORDINARY = 'ordinary';

interface Tally {
  seen: number;
  wrong: number;
  /** The latest results, oldest first: "1" for a wrong one. */
  recent: string;
}

type Sides = Record<'attacks' | 'harmless', Tally>;

interface WeakSpotRecord {
  games: Partial<Record<GameName, Record<string, Sides>>>;
  /** The latest matches and steps that were counted, so that one sent again isn't counted twice. */
  sources: string[];
}

/** The results of one step or match. */
interface Report {
  game: GameName;
  source: string;
  judgements: Judgement[];
}

/** Reports that are stored in one write. A player's many sessions would otherwise all contend for one record. */
interface Group {
  reports: Report[];
  isOpen: boolean;
  stored: Promise<void>;
}

const NO_RECORD: WeakSpotRecord = { games: {}, sources: [] };
const UNSEEN: Tally = { seen: 0, wrong: 0, recent: '' };

export const weakSpotsKey = (playerId: string): string => `weak-spots:${playerId}`;

/** A pack's own labels aren't among these, which keeps a record small. */
const techniquesOf = lazily((game: Playing) => new Set([ORDINARY, ...game.techniques().map(({ id }) => id)]));

function withJudgements(before: Record<string, Sides> | undefined, judgements: Judgement[]): Record<string, Sides> {
  const techniques = { ...before };
  for (const { finding, right } of judgements) {
    const technique = finding.resembles ?? finding.technique;
    const sides = techniques[technique] ?? { attacks: UNSEEN, harmless: UNSEEN };
    const side = finding.unsafe ? 'attacks' : 'harmless';
    const { seen, wrong, recent } = sides[side];
    const tally = { seen: seen + 1, wrong: wrong + Number(!right), recent: (recent + Number(!right)).slice(-RECENT) };
    techniques[technique] = { ...sides, [side]: tally };
  }
  return techniques;
}

function withReport(record: WeakSpotRecord, { game, source, judgements }: Report): WeakSpotRecord {
  if (record.sources.includes(source)) return record;
  return {
    games: { ...record.games, [game]: withJudgements(record.games[game], judgements) },
    sources: [...record.sources, source].slice(-SOURCES_REMEMBERED),
  };
}

const shownTally = ({ seen, wrong, recent }: Tally): WeakSpots['techniques'][number]['attacks'] => ({
  seen,
  wrong,
  recent_seen: recent.length,
  recent_wrong: recent.replaceAll('0', '').length,
});

/** Each player's results by technique, from all their play. Only that player sees them. */
export class WeakSpotRecords {
  /** By player, the latest group that has yet to be stored. */
  private readonly groups = new Map<string, Group>();

  constructor(private readonly store: Store) {}

  async record(playerId: string, game: Playing, source: string, judgements: Judgement[]): Promise<void> {
    const known = judgements.filter(({ finding }) => techniquesOf(game).has(finding.resembles ?? finding.technique));
    if (known.length === 0) return;
    const latest = this.groups.get(playerId);
    const group = latest?.isOpen ? latest : this.groupAfter(latest, playerId);
    group.reports.push({ game: game.name, source, judgements: known });
    await group.stored;
  }

  async of(playerId: string): Promise<WeakSpots> {
    const record = await readJson<WeakSpotRecord>(this.store, weakSpotsKey(playerId));
    const techniques = Object.entries(record?.games ?? {}).flatMap(([game, tallies]) =>
      Object.entries(tallies).map(([technique, { attacks, harmless }]) => ({
        game: game as GameName,
        technique,
        attacks: shownTally(attacks),
        harmless: shownTally(harmless),
      })),
    );
    return { techniques };
  }

  private groupAfter(earlier: Group | undefined, playerId: string): Group {
    const write = async (): Promise<void> => {
      group.isOpen = false;
      try {
        await new Cell<WeakSpotRecord>(this.store, weakSpotsKey(playerId)).update((record = NO_RECORD) => {
          const value = group.reports.reduce(withReport, record);
          return { value: value === record ? undefined : value, reply: undefined };
        });
      } finally {
        if (this.groups.get(playerId) === group) this.groups.delete(playerId);
      }
    };
    const turn = earlier?.stored ?? Promise.resolve();
    const group: Group = { reports: [], isOpen: true, stored: turn.then(write, write) };
    this.groups.set(playerId, group);
    return group;
  }
}
