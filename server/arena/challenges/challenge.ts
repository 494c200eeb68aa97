import type { ChallengeInfo } from '../../../shared/challenges.ts';
import type { Identity } from '../../../shared/players.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { Game } from '../../games/game.ts';
import { games } from '../../games/index.ts';
import { numberFrom } from '../ids.ts';
import { countInto, NOTHING_READ, type Reading } from '../ladder/reading.ts';
import { judgementsOf, type Answer, type Round } from '../rounds/round.ts';

/** What a challenge's log holds. `item` is a place in `rounds`, and `position` one in a sitting's own order. */
export type Fact =
  | { type: 'created'; info: ChallengeInfo; secret: string; closesAt: number; rounds: Round[] }
  | { type: 'invited'; invitees: string[] }
  | { type: 'joined'; player_id: string; kind: Identity['kind']; invitee?: number; moves: number }
  | { type: 'acted'; sitting: string; position: number; index: number; action: Record<string, unknown> }
  | { type: 'answered'; sitting: string; position: number; index?: number; item: number; answer: Answer }
  | { type: 'extended'; closesAt: number }
  | { type: 'closed'; at: number }
  /** The answers that were hidden until the close have been added to their players' weak spots. */
  | { type: 'recorded' };

/** One player's way through a challenge. */
export interface Sitting {
  id: string;
  playerId: string;
  kind: Identity['kind'];
  /** Their place in the host's list. */
  invitee?: number;
  /** How often a personal link has taken it to another device, and so to another player. */
  moves: number;
  /** In the sitting's own order. */
  items: number[];
  answers: Answer[];
  /** In a round of several actions, those taken so far. */
  earlier: Record<string, unknown>[];
  points: number;
  reading: Reading;
}

/** How the players, house agents aside, did on one item. */
interface ItemTally {
  seen: number;
  wrong: number;
  wrongByText: number[];
}

export interface Challenge {
  info: ChallengeInfo;
  game: Game;
  /** Each sitting's order, and each personal link, follow from it. */
  secret: string;
  rounds: Round[];
  closesAt: number;
  isClosed: boolean;
  isRecorded: boolean;
  /** How often the host has extended it or added invitees. */
  changes: number;
  invitees: string[];
  /** By id, in the order that they began. */
  sittings: Map<string, Sitting>;
  sittingsByPlayer: Map<string, Sitting>;
  finished: number;
  tallies: ItemTally[];
  /** Thousands of players give the same few answers, so equal ones are held once. */
  distinctAnswers: Map<string, Answer>;
}

export const sittingId = (playerId: string, invitee: number | undefined): string =>
  invitee === undefined ? playerId : `#${invitee}`;

export const isComplete = ({ rounds }: Challenge, { items }: Sitting): boolean => items.length === rounds.length;

/** Whether anything that depends on the answers may be shown. */
export const resultsAreOut = ({ info, isClosed }: Challenge): boolean => info.results === 'live' || isClosed;

/** The item that a sitting meets next. Each has an order of its own. */
export function nextItem({ rounds, secret }: Challenge, { id, items }: Sitting): number {
  const met = new Set(items);
  const left = [...rounds.keys()].filter((item) => !met.has(item));
  return left[numberFrom(secret, `order ${id} ${items.length}`) % left.length]!;
}

export function claimName(fact: Fact): string | undefined {
  if (fact.type === 'joined') return `joined:${sittingId(fact.player_id, fact.invitee)}:${fact.moves}`;
  const isAction = fact.type === 'acted' || fact.type === 'answered';
  return isAction ? `action:${fact.sitting}:${fact.position}:${fact.index ?? 0}` : undefined;
}

export const begin = ({ info, secret, closesAt, rounds }: Extract<Fact, { type: 'created' }>): Challenge => ({
  info,
  game: games[info.game],
  secret,
  rounds,
  closesAt,
  isClosed: false,
  isRecorded: false,
  changes: 0,
  invitees: [],
  sittings: new Map(),
  sittingsByPlayer: new Map(),
  finished: 0,
  tallies: rounds.map(({ solution }) => ({ seen: 0, wrong: 0, wrongByText: solution.findings.map(() => 0) })),
  distinctAnswers: new Map(),
});

function join(challenge: Challenge, { player_id, kind, invitee, moves }: Extract<Fact, { type: 'joined' }>): void {
  // Two personal links, sent at once, can both be stored.
  if (challenge.sittingsByPlayer.has(player_id)) return;
  const id = sittingId(player_id, invitee);
  const earlier = challenge.sittings.get(id);
  if (earlier) challenge.sittingsByPlayer.delete(earlier.playerId);
  const progress = earlier ?? { items: [], answers: [], earlier: [], points: 0, reading: { ...NOTHING_READ } };
  const sitting = { ...progress, id, playerId: player_id, kind, invitee, moves };
  challenge.sittings.set(id, sitting);
  challenge.sittingsByPlayer.set(player_id, sitting);
}

function addAnswer(challenge: Challenge, sitting: Sitting, item: number, answer: Answer): void {
  const text = JSON.stringify(answer);
  if (!challenge.distinctAnswers.has(text)) challenge.distinctAnswers.set(text, answer);
  sitting.answers.push(challenge.distinctAnswers.get(text)!);
  sitting.items.push(item);
  sitting.earlier = [];
  sitting.points = roundPoints(sitting.points + answer.points);
  if (isComplete(challenge, sitting)) challenge.finished++;

  const judgements = judgementsOf(challenge.game, challenge.rounds[item]!.solution, answer);
  countInto(sitting.reading, judgements);
  if (sitting.kind === 'house') return;
  const tally = challenge.tallies[item]!;
  tally.seen++;
  tally.wrong += Number(!answer.correct);
  judgements.forEach(({ right }, position) => (tally.wrongByText[position]! += Number(!right)));
}

/** A challenge is the fold of its facts. */
export function apply(challenge: Challenge, fact: Fact): void {
  switch (fact.type) {
    case 'invited':
      challenge.invitees = challenge.invitees.concat(fact.invitees);
      challenge.changes++;
      break;
    case 'joined':
      join(challenge, fact);
      break;
    case 'acted':
      challenge.sittings.get(fact.sitting)!.earlier.push(fact.action);
      break;
    case 'answered':
      addAnswer(challenge, challenge.sittings.get(fact.sitting)!, fact.item, fact.answer);
      break;
    case 'extended':
      challenge.closesAt = fact.closesAt;
      challenge.isClosed = false;
      challenge.changes++;
      break;
    case 'closed':
      challenge.closesAt = Math.min(challenge.closesAt, fact.at);
      challenge.isClosed = true;
      break;
    case 'recorded':
      challenge.isRecorded = true;
  }
}
