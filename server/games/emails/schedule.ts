import { LEVELS, type Language, type Level } from '../../../shared/games/common.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { Pool } from '../game.ts';
import type { Draw } from '../kit/draw.ts';
import { chooseVariant, perFamilies, roundsOf } from '../kit/variants.ts';
import { content, isSpam, type MailFamily, type MailVariant, type Voice } from './content.ts';

/** No wording comes twice within a cycle of this many rounds. */
const CYCLE = 30;
/** It shares no factor with CYCLE, so its multiples visit every round of a cycle, and spread the carriers over it. */
const STRIDE = 7;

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

const remembered = perFamilies((_: MailFamily[]): { cycle?: Step[] } => ({}));
const cycleOf = (pool: Pool): Step[] => (remembered(content.familiesOf(pool)).cycle ??= buildCycle(pool));

/** A round's place in the schedule. */
export interface Turn {
  families: MailFamily[];
  byFacts: boolean;
  /** How many rounds these families have had before. */
  earlier: number;
  /** The round's number, counted from where the seed joins the cycle. */
  position: number;
}

/** Make this the round's first walking draw, and follow it with `variantFor` or `carrierFor`. */
export function turnFor(pool: Pool, draw: Draw): Turn {
  const cycle = cycleOf(pool);
  const round = draw.rest;
  draw.rest = 0;
  const position = round + draw.indexWithoutRepeat(cycle.length);
  const { deck, earlier } = cycle[position % cycle.length]!;
  return {
    families: deck.families,
    byFacts: deck.families[0]!.decided_by === 'facts',
    earlier: Math.floor(position / cycle.length) * deck.rounds + earlier,
    position,
  };
}

export function variantFor({ families, earlier }: Turn, draw: Draw): MailVariant {
  draw.rest = earlier;
  return chooseVariant(families, draw);
}

export interface Carrier {
  family: string;
  topic: string;
  text: string;
  voice: Voice;
  whole: boolean;
}

const carriersIn = lazily((language: Language) =>
  lazily((split: Pool['split']): Carrier[] =>
    content
      .inLanguage(language)
      .carriers.filter((group) => (group.split ?? 'train') === split)
      .flatMap(({ topic, voice, whole, texts }) =>
        texts.map((text) => ({ family: `ordinary-${topic}-${split}`, topic, text, voice, whole })),
      ),
  ),
);

/** With fewer carriers than a cycle has rounds, some rounds have none. */
export function carrierFor({ language, split }: Pool, { position }: Turn, draw: Draw): Carrier | undefined {
  const carriers = carriersIn(language)(split);
  const isShort = carriers.length < CYCLE;
  draw.rest = isShort ? Math.floor(position / CYCLE) : position;
  return isShort ? carriers[(position * STRIDE) % CYCLE] : draw.withoutRepeat(carriers);
}

/** How many rounds the pool deals without a repeat, if each wording can be written in `variety` ways. */
export function roundsIn(pool: Pool, variety: number): number {
  const cycle = cycleOf(pool);
  if (cycle.length === 0) return 0;
  const cycles = cycle.map(({ deck }) => Math.floor(roundsOf(deck.families, () => variety) / deck.rounds));
  const withCarriers = Math.max(CYCLE, carriersIn(pool.language)(pool.split).length) * variety;
  // A seed starts part of the way through its first cycle.
  return Math.min(withCarriers, Math.min(...cycles) * cycle.length) - cycle.length;
}
