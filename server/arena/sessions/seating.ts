import type { Review } from '../../../shared/games/common.ts';
import type { State, StepResult } from '../../../shared/openenv.ts';
import { seatOf } from '../matches/commands.ts';
import { closedRounds, placeOf, type Match, type Seat } from '../matches/match.ts';
import { shownAnswer, shownPoints, shownSeed, shownSolution, shownView } from '../matches/visibility.ts';
import { observe, scoreOf, type Position } from './observation.ts';

/** A session's place in a match or ranked run. */
export interface Seating {
  matchId: string;
  playerId: string;
  tokenHash: string;
  /** The round that this session was last shown, and so the only one that it may answer. -1 before the first. */
  shown: number;
  id?: string;
  penalize?: true;
}

/** The open round, if the player has yet to answer it. */
export function pendingRound(match: Match, playerId: string): number | undefined {
  const seat = match.seats.get(playerId);
  return match.phase === 'question' && seat?.left === false && !seat.answers[match.round] ? match.round : undefined;
}

/** Whether there is something to reply with: a round to answer, the settled result, or the loss of the seat. */
export const hasNews = (match: Match, playerId: string, now: number): boolean =>
  match.outcomes !== null ||
  !match.seats.has(playerId) ||
  (pendingRound(match, playerId) !== undefined && now < match.until);

function reviewOf(match: Match, seat: Seat, round: number): Review | null {
  const [solution, answer] = [shownSolution(match, round), shownAnswer(match, seat, round)];
  if (!solution || !answer) return null;
  const item = match.setup.items[round]!;
  const { pointParts: parts, mistakes } = match.game.grade(item, answer.action);
  return {
    round_index: round,
    language: item.language,
    correct: answer.correct,
    reward: answer.points,
    parts,
    mistakes,
    ...solution,
  };
}

function positionOf(match: Match, seat: Seat, review: Review | null): Position {
  const attempts = closedRounds(match);
  let [streak, correctCount] = [0, 0];
  for (let round = 0; round < attempts; round++) {
    const correct = shownAnswer(match, seat, round)?.correct ?? false;
    streak = correct ? streak + 1 : 0;
    correctCount += Number(correct);
  }
  return {
    round: attempts,
    rounds: match.setup.info.rounds,
    total: shownPoints(match, seat),
    lives: null,
    streak,
    attempts,
    correctCount,
    review,
  };
}

const statusOf = ({ phase }: Match): 'lobby' | 'playing' | 'finished' =>
  phase === 'lobby' || phase === 'finished' ? phase : 'playing';

/** What a seated session is told now. The reward is that of `answered`, the round that its step was for. */
export function showSeat(match: Match, playerId: string, answered: number): StepResult {
  const { game, setup } = match;
  const seat = seatOf(match, playerId);
  const round = pendingRound(match, playerId);
  const done = match.phase === 'finished';
  const waiting = !done && round === undefined;
  const view = round === undefined ? null : shownView(match, round, playerId);
  const review = waiting ? null : reviewOf(match, seat, answered);
  const position = positionOf(match, seat, review);
  const observation = observe(
    game,
    view ?? game.emptyView(setup.info.level === 'mixed' ? 'easy' : setup.info.level),
    view !== null,
    position,
  );
  const { match_id, mode, seed_hash, sealed } = setup.info;
  observation.waiting = waiting;
  observation.match = {
    match_id,
    mode,
    status: statusOf(match),
    until: done ? null : match.until,
    seed_hash,
    seed: shownSeed(match),
    place: sealed && !done ? 1 : placeOf(match, seat),
    players: match.seats.size,
    outcome: match.outcomes?.[playerId] ?? null,
  };
  // A sealed match has no reward by round, so the last reply carries the mean.
  return { observation, reward: sealed && done ? observation.score : (review?.reward ?? null), done };
}

export function seatState(match: Match, { playerId, id, matchId }: Seating): State {
  const position = positionOf(match, seatOf(match, playerId), null);
  const { level, language, pack } = match.setup.info;
  return {
    episode_id: id ?? matchId,
    step_count: position.attempts,
    game: match.game.name,
    done: match.phase === 'finished',
    seed: null,
    level,
    language,
    pack,
    match_id: matchId,
    total_rounds: position.rounds,
    total_score: position.total,
    score: scoreOf(match.game, position),
    lives: null,
    streak: position.streak,
    correct_count: position.correctCount,
  };
}
