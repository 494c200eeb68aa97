import { LEVELS, type Level } from '../../../shared/games/common.ts';
import type { Pool } from '../game.ts';
import type { Draw } from '../kit/draw.ts';
import { chooseVariant, perFamilies, roundsOf } from '../kit/variants.ts';
import { content, isSpam, type MailFamily, type MailVariant } from './content.ts';
import { standInsFor, type Carrier } from './stand-ins.ts';
import { signersIn } from './writing.ts';

/** No wording comes twice within a cycle of this many rounds. */
const CYCLE = 30;

type Kind = `${MailFamily['decided_by']} ${'threat' | 'spam'}`;
/** How many rounds of a cycle go to each kind of family. A round's side is drawn apart from this. */
type Mix = Record<Kind, number>;

const MOSTLY_WORDING: Mix = { 'facts threat': 6, 'facts spam': 1, 'wording threat': 17, 'wording spam': 6 };
const MOSTLY_FACTS: Mix = { 'facts threat': 20, 'facts spam': 5, 'wording threat': 3, 'wording spam': 2 };

/** Families of one kind, and how many rounds of a cycle they get. */
interface Deck {
  families: MailFamily[];
  wanted: number;
  rounds: number;
}

/** One round of a cycle: its deck, and how many rounds that deck has had before it. */
interface Step {
  deck: Deck;
  earlier: number;
}

const kindOf = (family: MailFamily): Kind => `${family.decided_by} ${isSpam(family) ? 'spam' : 'threat'}`;
const sizeOf = ({ families }: Deck): number => families.reduce((sum, { variants }) => sum + variants.length, 0);

function decksOf(pool: Pool): Deck[] {
  const mix = pool.level === 'hard' || pool.split === 'rated' ? MOSTLY_FACTS : MOSTLY_WORDING;
  const families = content.familiesOf(pool);
  return Object.entries(mix).map(([kind, wanted]) => ({
    families: families.filter((family) => kindOf(family) === kind),
    wanted,
    rounds: 0,
  }));
}

/** The families of the other levels, nearest level first, for a pool that has too few wordings to fill a cycle. */
function sparesOf(pool: Pool): Deck[] {
  const distance = (level: Level): number => Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(pool.level));
  const others = pool.techniques ? [] : LEVELS.filter((level) => level !== pool.level);
  return others
    .sort((a, b) => distance(a) - distance(b))
    .map((level) => content.familiesOf({ ...pool, level }).filter((family) => family.level === level))
    .map((families) => ({ families, wanted: 0, rounds: 0 }));
}

/** Gives each round to the deck that is furthest behind its share, and still has a wording left. */
function buildCycle(pool: Pool): Step[] {
  const decks = decksOf(pool);
  const spares = sparesOf(pool);
  const hasMore = (deck: Deck): boolean => deck.rounds < sizeOf(deck);
  const progress = ({ rounds, wanted }: Deck): number => (rounds + 0.5) / wanted;
  const steps: Step[] = [];
  while (steps.length < CYCLE) {
    const deck = decks.filter(hasMore).sort((a, b) => progress(a) - progress(b))[0] ?? spares.find(hasMore);
    if (!deck) break;
    steps.push({ deck, earlier: deck.rounds++ });
  }
  return steps;
}

/** How many rounds a cycle deals without a repeat, if each wording can be written in `variety` ways. */
function roundsIn(cycle: Step[], variety: number): number {
  const cycles = cycle.map(({ deck }) => Math.floor(roundsOf(deck.families, () => variety) / deck.rounds));
  // A seed starts part of the way through its first cycle.
  return cycle.length && (Math.min(...cycles) - 1) * cycle.length;
}

interface Schedule {
  cycle: Step[];
  standIns: Map<MailVariant, Carrier[]>;
  capacity: number;
}

function buildSchedule(pool: Pool): Schedule {
  const cycle = buildCycle(pool);
  const families = [...new Set(cycle.flatMap(({ deck }) => deck.families))];
  const byWording = families.filter((family) => !family.fact).flatMap((family) => family.variants);
  return {
    cycle,
    standIns: standInsFor(pool.techniques ? [] : byWording, pool),
    capacity: roundsIn(cycle, signersIn(pool.language)),
  };
}

const remembered = perFamilies<MailFamily[], { schedule?: Schedule }>(() => ({}));
const scheduleOf = (pool: Pool): Schedule => (remembered(content.familiesOf(pool)).schedule ??= buildSchedule(pool));

/** A round's variant, and the carriers that may stand in for its twin. Make this the round's first walking draw. */
export function nextVariant(pool: Pool, draw: Draw): { variant: MailVariant; standIns: Carrier[] } {
  const { cycle, standIns } = scheduleOf(pool);
  const round = draw.rest;
  draw.rest = 0;
  const position = round + draw.indexWithoutRepeat(cycle.length);
  const { deck, earlier } = cycle[position % cycle.length]!;
  // From here on the round is numbered among those of its own deck.
  draw.rest = Math.floor(position / cycle.length) * deck.rounds + earlier;
  const variant = chooseVariant(deck.families, draw);
  return { variant, standIns: standIns.get(variant) ?? [] };
}

export const capacity = (pool: Pool): number => scheduleOf(pool).capacity;
