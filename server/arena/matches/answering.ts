import { ArenaError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { MatchInfo } from '../../../shared/matches.ts';
import { answerWithoutText, bytesOf, withTextsCut } from '../rounds/answer-text.ts';
import { gradeAnswer, missedAnswer, type Answer, type Round } from '../rounds/round.ts';
import { claimedTurn, MOST_EARLIER_BYTES, readTurn } from '../rounds/turn.ts';
import { seatOf } from './rules.ts';
import { closedRounds, type Fact, type Match, type Seat } from './match.ts';

/** What one player's round may store. However it is played, no match grows past a known size. */
export const bytesPerAnswer = ({ seats, rounds }: Pick<MatchInfo, 'seats' | 'rounds'>): number =>
  Math.floor(LIMITS.matchTextBytes / (seats * rounds));

export const canAnswer = ({ stage }: Match, seat: Seat, round: number, now: number): boolean =>
  stage.phase === 'question' && stage.round === round && now < stage.clock.until && !seat.left && !seat.answers[round];

/** An answer is graded whole. It is kept for good and sent to every viewer, so less of its text may be. */
function toStore({ game, setup }: Match, { view }: Round, graded: Answer): Answer {
  if (!graded.action) return graded;
  const longest = Math.max(0, ...game.materials(view).map(({ length }) => length));
  const cut = { ...graded, action: withTextsCut(graded.action, longest + LIMITS.matchTextSlack) };
  return bytesOf([cut.action, cut.detail]) <= bytesPerAnswer(setup.info) ? cut : answerWithoutText(game, cut);
}

/** An attack waits for its trial with the lowest points, which it keeps if that never comes. */
function untried({ setup }: Match, action: object | null): Answer {
  const kept = action && withTextsCut(action);
  const most = bytesPerAnswer(setup.info);
  if (bytesOf(kept) > most) throw new ArenaError('TOO_LARGE', `An answer may hold up to ${most} bytes in this match.`);
  return { ...missedAnswer(setup.info.lowest_points), action: kept };
}

/** A player's action in a round. One for a turn that they have already taken changes nothing. */
export function answer(
  match: Match,
  playerId: string,
  round: number,
  input: unknown,
  now: number,
  penalize = false,
): Fact[] {
  const seat = seatOf(match, playerId);
  const index = seat.earlier.length;
  if (seat.answers[round] || (claimedTurn(input).index ?? index) < index) return [];
  if (seat.left) throw new ArenaError('SEAT_LEFT', 'You have left this match. Join it again first.');
  if (!canAnswer(match, seat, round, now)) {
    const hasOpened = round < closedRounds(match) + Number(['question', 'defence'].includes(match.stage.phase));
    throw new ArenaError('ROUND_NOT_OPEN', `Round ${round} ${hasOpened ? 'is closed' : "hasn't opened"}.`);
  }
  const { game, setup } = match;
  const dealt = match.rounds[round]!;
  const mostBytes = Math.min(MOST_EARLIER_BYTES, bytesPerAnswer(setup.info));
  const turn = readTurn(game, dealt, seat.earlier, input, { penalize, mostBytes });
  if (!turn.isLast) return [{ type: 'acted', round, player_id: playerId, index, action: turn.action }];
  const stored = setup.info.defended
    ? untried(match, turn.action)
    : toStore(match, dealt, gradeAnswer(game, dealt, turn.action, seat.earlier));
  return [{ type: 'answered', round, player_id: playerId, index: index || undefined, ...stored }];
}
