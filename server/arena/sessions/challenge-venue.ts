import { invalid } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { ResetOptions, State } from '../../../shared/openenv.ts';
import type { Store } from '../../store/store.ts';
import { isComplete, nextItem, type Challenge, type Sitting } from '../challenges/challenge.ts';
import type { Challenges } from '../challenges/challenges.ts';
import { sittingOf, turnOf } from '../challenges/rules.ts';
import { shownPoints, shownRound, summaryOf } from '../challenges/visibility.ts';
import type { Player } from '../players/players.ts';
import { saysTheSame } from '../rounds/round.ts';
import type { Turn } from '../rounds/turn.ts';
import { observe, positionAfter, reviewOf, stateAt, type Position } from './observation.ts';
import type { Caller } from './session-record.ts';
import type { Link, Occasion, Shown, Venue } from './venue.ts';

export interface ChallengeServices {
  store: Store;
  challenges: Challenges;
}

const isOver = (challenge: Challenge, sitting: Sitting): boolean =>
  challenge.isClosed || isComplete(challenge, sitting);

function positionOf(challenge: Challenge, sitting: Sitting): Position {
  const results = sitting.items.map((_, position) => shownRound(challenge, sitting, position)?.answer.correct);
  return positionAfter(results, challenge.rounds.length, shownPoints(challenge, sitting) ?? 0);
}

/** A session's sitting of a challenge. */
export class ChallengeVenue implements Venue {
  constructor(
    private readonly services: ChallengeServices,
    private readonly game: GameName,
    private readonly caller: Caller,
  ) {}

  async enter({ identity }: Player, options: ResetOptions): Promise<string> {
    const { challenges } = this.services;
    const log = await challenges.open(options.challenge!, true);
    const { game } = log.state.info;
    if (game !== this.game)
      throw invalid('challenge', `That is a challenge of ${game}. Connect to /envs/${game} to sit it.`);
    await challenges.join(log, identity, this.caller.allowance, options.invite ?? undefined);
    return log.id;
  }

  async act({ id, playerId, penalize }: Link, turn: Turn, action: unknown): Promise<boolean> {
    const { challenges } = this.services;
    // The player's last action may have gone through another node.
    const log = await challenges.open(id, true);
    if (await challenges.answer(log, playerId, turn, action, { allowance: this.caller.allowance, penalize }))
      return true;
    const { game, rounds } = log.state;
    const { items, answers } = sittingOf(log.state, playerId);
    const standing = answers[turn.round];
    // By the verdict alone: comparing points would tell what is still hidden.
    return standing !== undefined && saysTheSame(game, rounds[items[turn.round]!]!, standing, action);
  }

  async show({ id, playerId, observe: wanted }: Link, { answered, counted }: Occasion): Promise<Shown> {
    const { state: challenge } = await this.services.challenges.open(id, counted === null);
    const sitting = sittingOf(challenge, playerId);
    const done = isOver(challenge, sitting);
    const position = answered ?? sitting.items.length - 1;
    const last = shownRound(challenge, sitting, position);
    const review =
      last && reviewOf(position, last.language, last.solution, { ...last.answer, reward: last.answer.points });
    const question = done
      ? challenge.info.level
      : { item: challenge.rounds[nextItem(challenge, sitting)]!, earlier: sitting.earlier };
    const observation = observe(challenge.game, question, positionOf(challenge, sitting), review, wanted);
    const { challenge_id, status, results, closes_at } = summaryOf(challenge, this.services.store.now());
    observation.challenge = { challenge_id, status, results, closes_at, counted };
    const result = { observation, reward: review?.reward ?? null, done };
    return { result, pending: done ? undefined : turnOf(sitting) };
  }

  async state({ id, playerId, episodeId }: Link): Promise<State> {
    const { state: challenge } = await this.services.challenges.open(id, true);
    const sitting = sittingOf(challenge, playerId);
    const { level, language, pack } = challenge.info;
    const progress = stateAt(challenge.game, positionOf(challenge, sitting), isOver(challenge, sitting));
    return { episode_id: episodeId ?? id, ...progress, seed: null, level, language, pack, challenge_id: id };
  }
}
