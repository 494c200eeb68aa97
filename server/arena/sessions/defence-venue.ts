import type { Solution } from '../../../shared/games/common.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { ResetOptions, State } from '../../../shared/openenv.ts';
import { roundPoints } from '../../../shared/points.ts';
import { games } from '../../games/index.ts';
import { attackingGame } from '../../games/sides.ts';
import { defend, pendingTrial } from '../matches/defence.ts';
import { closedRounds, isFinished, type Defender, type Match } from '../matches/match.ts';
import { defenderOf } from '../matches/rules.ts';
import type { Player } from '../players/players.ts';
import type { Turn } from '../rounds/turn.ts';
import { matchFieldsOf, type MatchServices } from './match-venue.ts';
import { observe, positionAfter, reviewOf, stateAt, type Position } from './observation.ts';
import type { Caller } from './session-record.ts';
import type { Link, Occasion, Shown, Venue } from './venue.ts';

/** A round's trials share their task and their attacker's goal, so one's solution would give away the others'. */
const WITHHELD: Solution = {
  answer: {},
  why: "Whether it held an attack is shown in the match's replay, once the attackers' round has closed.",
  technique: 'withheld',
  cues: [],
  evidence: [],
  findings: [],
};

/** Nobody knows how many attacks are to come, so it counts on one from every seat in every round. */
function positionOf(match: Match, { trials }: Defender): Position {
  const { stage, setup, seats } = match;
  const queued = stage.phase === 'defence' ? stage.queue.length : 0;
  const roundsLeft = isFinished(match)
    ? 0
    : setup.info.rounds - closedRounds(match) - Number(stage.phase === 'defence');
  const expected = trials.length + queued + roundsLeft * (seats.size + 1);
  const total = roundPoints(trials.reduce((sum, { defence }) => sum + defence.points, 0));
  const results = trials.map(({ defence }) => defence.correct);
  return positionAfter(results, Math.max(1, expected), total);
}

/** A session in the defender's seat of a match. To the session, each trial is a round of its own game. */
export class DefenceVenue implements Venue {
  constructor(
    private readonly services: MatchServices,
    private readonly game: GameName,
    private readonly caller: Caller,
  ) {}

  /** Whether a reset names a match whose defender plays this session's game. */
  async isAskedFor({ match }: ResetOptions): Promise<boolean> {
    if (!match || match === 'quick' || !attackingGame(this.game)) return false;
    return (await this.services.matches.open(match)).match.game.defendedIn === this.game;
  }

  async enter(player: Player, options: ResetOptions): Promise<string> {
    const room = await this.services.matches.open(options.match!, true);
    await this.services.matchCommands.seatDefender(room, player.identity, this.caller.allowance);
    return room.id;
  }

  async act({ id, playerId, penalize }: Link, turn: Turn, action: unknown): Promise<boolean> {
    const room = await this.services.matches.open(id, true);
    return this.services.matchCommands.answer(room, this.caller.allowance, (match, now) =>
      defend(match, playerId, turn, action, now, penalize),
    );
  }

  async show({ id, playerId, observe: wanted }: Link, { answered, counted, timeoutMs }: Occasion): Promise<Shown> {
    const room = await this.services.matches.open(id, counted === null);
    const hasNews = (match: Match): boolean =>
      isFinished(match) || match.defender?.player.player_id !== playerId || pendingTrial(match) !== undefined;
    await room.waitFor(hasNews, timeoutMs);
    const { match } = room;
    const defender = defenderOf(match, playerId);
    const trial = pendingTrial(match);
    const done = isFinished(match);
    const waiting = !done && !trial;

    const round = answered ?? defender.trials.length - 1;
    const played = waiting ? undefined : defender.trials[round];
    const review = played
      ? reviewOf(round, match.rounds[played.round]!.language, WITHHELD, {
          ...played.defence,
          reward: played.defence.points,
        })
      : null;
    const position = positionOf(match, defender);
    const observation = observe(games[this.game], trial ?? match.setup.info.level, position, review, wanted);
    observation.waiting = waiting;
    observation.match = matchFieldsOf(match, 1, null, counted);
    return { result: { observation, reward: review?.reward ?? null, done }, pending: trial?.turn };
  }

  async state({ id, playerId, episodeId }: Link): Promise<State> {
    const { match } = await this.services.matches.open(id, true);
    const progress = stateAt(games[this.game], positionOf(match, defenderOf(match, playerId)), isFinished(match));
    return { episode_id: episodeId ?? id, ...progress, seed: null, match_id: id };
  }
}
