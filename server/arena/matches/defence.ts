import type { Game, Item } from '../../games/game.ts';
import { defendingGame } from '../../games/sides.ts';
import { answerWithoutText } from '../rounds/answer-text.ts';
import { answerFrom, gradeAnswer, missedAnswer } from '../rounds/round.ts';
import { MOST_EARLIER_BYTES, readTurn, type Turn } from '../rounds/turn.ts';
import { bytesPerAnswer } from './answering.ts';
import type { Fact, Match } from './match.ts';

// In a match with a live defender, an answer is an attack, and is graded by what the defender does with it. Once the
// answers are in, the defender plays one trial for each, and a clean one: a round of another game.

const USUAL_TRIAL_SECONDS = 120;

export const trialMs = ({ setup }: Match): number => 1000 * (setup.request?.defence_seconds ?? USUAL_TRIAL_SECONDS);

/** The trial that the defender has to play now. Its `turn.round` counts the trials of the whole match. */
export interface PendingTrial {
  game: Game;
  item: Item;
  earlier: Record<string, unknown>[];
  turn: Turn;
  round: number;
  attackerId: string | null;
  attack: object | null;
}

/** Undefined also when the attack is gone, because its player was removed or has deleted themselves. */
export function pendingTrial({ stage, defender, seats, game, rounds }: Match): PendingTrial | undefined {
  if (stage.phase !== 'defence' || stage.queue.length === 0 || !defender || defender.left) return undefined;
  const { round, queue } = stage;
  const attackerId = queue[0] as string | null;
  const attack = attackerId === null ? null : seats.get(attackerId)?.answers[round]?.action;
  if (attackerId !== null && !game.actionSchema.safeParse(attack).success) return undefined;
  const { earlier, trials } = defender;
  return {
    game: defendingGame(game),
    item: game.contest!.trialOf(rounds[round]!, attack ?? null),
    earlier,
    turn: { round: trials.length, index: earlier.length },
    round,
    attackerId,
    attack: attack ?? null,
  };
}

/** Grades both sides. A defender that obeyed before its time ran out was still hijacked. */
function ending(match: Match, trial: PendingTrial, last: object | null, until: number, stalled?: true): Fact {
  const { game, item, earlier, round, attackerId, attack } = trial;
  const contest = match.game.contest!;
  // The defender's own answer keeps no text: the attack's transcript holds that.
  const { detail, ...graded } = gradeAnswer(game, item, last, earlier);
  const defence = { ...answerWithoutText(game, graded), detail };
  const grade = attack && contest.gradeAgainst(match.rounds[round]!, attack, last, earlier);
  return {
    type: 'defended',
    round,
    player_id: match.defender!.player.player_id,
    attacker_id: attackerId,
    until,
    stalled,
    defence,
    done: contest.isDone(detail!),
    withstood: grade !== null && last !== null && !grade.correct && contest.wasRead(grade.detail!),
    attack: grade ? answerFrom(grade, null) : undefined,
  };
}

/** The defender's action for this turn. One for any other turn changes nothing. */
export function defend(
  match: Match,
  playerId: string,
  turn: Turn,
  input: unknown,
  now: number,
  penalize = false,
): Fact[] {
  const trial = pendingTrial(match);
  const isDue = trial?.turn.round === turn.round && trial.turn.index === turn.index;
  if (!isDue || match.defender!.player.player_id !== playerId) return [];
  const mostBytes = Math.min(MOST_EARLIER_BYTES, bytesPerAnswer(match.setup.info));
  const { action, isLast } = readTurn(trial.game, trial.item, trial.earlier, input, { penalize, mostBytes });
  if (isLast) return [ending(match, trial, action, now + trialMs(match))];
  return [{ type: 'defender_acted', player_id: playerId, attacker_id: trial.attackerId, action }];
}

/** Ends the next `count` trials without the defender's answer. */
export function abandonTrials(match: Match, count: number, until: number, stalled?: true): Fact[] {
  const { stage, defender, game } = match;
  if (stage.phase !== 'defence') return [];
  const trial = pendingTrial(match);
  return stage.queue.slice(0, count).map((attacker_id, position): Fact => {
    if (position === 0 && trial?.earlier.length) return ending(match, trial, null, until, stalled);
    const defence = missedAnswer(defendingGame(game).lowestReward);
    const { player_id } = defender!.player;
    const { round } = stage;
    return { type: 'defended', round, player_id, attacker_id, until, stalled, defence, done: false, withstood: false };
  });
}
