import type { Outcome } from '../../../../shared/players.ts';
import type { Store } from '../../../store/store.ts';
import { NOTHING_READ } from '../../ladder/reading.ts';
import { commitOf, entriesOf, factsOf } from '../../logs/log.ts';
import type { Fact, Setup } from '../../matches/match.ts';
import { withTextsCut } from '../../rounds/answer-text.ts';
import type { Round } from '../../rounds/round.ts';
import { LOWEST_POINTS, mistakesIn, upgradeItem, type OldGame, type OldItem } from './items.ts';

const BYTES_PER_COMMIT = 2 ** 20;

const LADDER_ENDED: Outcome = {
  before: null,
  after: null,
  counted: false,
  reason: "Ranked play no longer deals from sealed packs, so this one didn't count.",
};

type OldSetup = Setup & { items: OldItem[]; books: object };

/** The first entry, with its items in a fact of their own. */
function upgradeFirst([created, ...rest]: Fact[]): { game: OldGame; rounds: Round[]; facts: Fact[] } {
  const { setup: old, until } = created as Extract<Fact, { type: 'created' }>;
  const { info, seed, request, items } = old as OldSetup;
  const game = info.game as OldGame;
  const setup = { format: 2, info: { ...info, lowest_points: LOWEST_POINTS[game] }, seed, request };
  const rounds = items.map((item) => upgradeItem(game, item));
  return { game, rounds, facts: [{ type: 'created', setup, until }, { type: 'dealt', rounds }, ...rest] };
}

/** A fact that has been upgraded already stays as it is. */
function upgradeFact(game: OldGame, rounds: Round[], fact: Fact): Fact {
  if (fact.type === 'joined' && fact.skill)
    return { ...fact, skill: { ...fact.skill, reading: fact.skill.reading ?? NOTHING_READ } };
  if (fact.type !== 'answered' || fact.parts) return fact;
  // This drops `metadata`, which was stored whole though nothing used it.
  const action = fact.action && withTextsCut(fact.action);
  return { ...fact, action, parts: { points: fact.points }, mistakes: mistakesIn(game, rounds[fact.round]!, fact) };
}

/** The entry that ends a sealed match that was still going, since nothing can show its items any more. */
async function endingOf(store: Store, key: string): Promise<string | undefined> {
  const types = new Set<string>();
  const outcomes: Record<string, Outcome> = {};
  for await (const fact of factsOf<Fact>(store, key)) {
    types.add(fact.type);
    if (fact.type === 'joined') outcomes[fact.player.player_id] = LADDER_ENDED;
  }
  if (types.has('settled')) return undefined;
  const finished: Fact[] = types.has('finished') ? [] : [{ type: 'finished', at: store.now() }];
  return JSON.stringify([...finished, { type: 'settled', outcomes }]);
}

/**
 * Overwrites a log's entries, the first one last, since its format says that all are done. Every commit names the
 * version read at the start, so a slow node can't undo what a node that is already serving has since erased.
 */
async function tryUpgrade(store: Store, key: string): Promise<boolean> {
  const stored = await store.read(key);
  const [first] = await store.readLog(key, 0, 1);
  const setup = first && (JSON.parse(first) as [{ setup: Setup }])[0].setup;
  if (!stored || !setup || setup.format !== 1) return true;
  const { version } = stored;
  const ending = setup.info.sealed && (await endingOf(store, key));
  if (ending) {
    await store.commit(commitOf(key, ending, undefined, version));
    return false;
  }

  const { game, rounds, facts } = upgradeFirst(JSON.parse(first) as Fact[]);
  const upgradeEntry = (old: Fact[]): string => JSON.stringify(old.map((fact) => upgradeFact(game, rounds, fact)));
  let changed: [number, string][] = [];
  let bytes = 0;
  let position = 0;
  for await (const entry of entriesOf(store, key, 1)) {
    const upgraded = upgradeEntry(JSON.parse(entry) as Fact[]);
    position++;
    if (upgraded !== entry) changed.push([position, upgraded]);
    bytes += upgraded.length;
    if (bytes < BYTES_PER_COMMIT) continue;
    if ((await store.commit({ key, version, replaceEntries: changed })) === 'conflict') return false;
    [changed, bytes] = [[], 0];
  }
  changed.push([0, upgradeEntry(facts)]);
  return (await store.commit({ key, version, replaceEntries: changed })) !== 'conflict';
}

export async function upgradeMatch(store: Store, key: string): Promise<void> {
  while (!(await tryUpgrade(store, key)));
}
