import { invalid } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { ResetOptions, State, StepResult } from '../../../shared/openenv.ts';
import type { Outcome } from '../../../shared/players.ts';
import type { Store } from '../../store/store.ts';
import { answer, canAnswer } from '../matches/answering.ts';
import type { MatchCommands } from '../matches/commands.ts';
import { closedRounds, isFinished, openRound, outcomesOf, placeOf, type Match, type Seat } from '../matches/match.ts';
import type { Matches } from '../matches/matches.ts';
import type { Matchmaker } from '../matches/matchmaker.ts';
import type { Room } from '../matches/room.ts';
import { seatOf } from '../matches/rules.ts';
import { shownAnswer, shownSeed, shownSolution } from '../matches/visibility.ts';
import type { Player } from '../players/players.ts';
import { saysTheSame } from '../rounds/round.ts';
import type { Turn } from '../rounds/turn.ts';
import { observe, positionAfter, reviewOf, stateAt, type Position } from './observation.ts';
import type { Caller } from './session-record.ts';
import type { Link, Occasion, Shown, Venue } from './venue.ts';

export interface MatchServices {
  store: Store;
  matches: Matches;
  matchCommands: MatchCommands;
  matchmaker: Matchmaker;
}

/** The open round, if the player has yet to answer it. */
function pendingTurn(match: Match, seat: Seat): Turn | undefined {
  const round = openRound(match);
  return round === undefined || seat.left || seat.answers[round] ? undefined : { round, index: seat.earlier.length };
}

/** Whether there is something to reply with: a round to answer, the settled result, or the loss of the seat. */
function hasNews(match: Match, playerId: string, now: number): boolean {
  const seat = match.seats.get(playerId);
  return !seat || outcomesOf(match) !== undefined || canAnswer(match, seat, openRound(match) ?? -1, now);
}

function positionOf(match: Match, seat: Seat): Position {
  const results = Array.from({ length: closedRounds(match) }, (_, round) => shownAnswer(match, seat, round)?.correct);
  return positionAfter(results, match.setup.info.rounds, seat.points);
}

export function matchFieldsOf(
  match: Match,
  place: number,
  outcome: Outcome | null,
  counted: boolean | null,
): StepResult['observation']['match'] {
  const { setup, stage } = match;
  const { match_id, mode, seed_hash } = setup.info;
  return {
    match_id,
    mode,
    status: stage.phase === 'lobby' || stage.phase === 'finished' ? stage.phase : 'playing',
    until: stage.phase === 'finished' ? null : stage.clock.until,
    seed_hash,
    seed: shownSeed(match),
    place,
    players: match.seats.size,
    outcome,
    counted,
  };
}

/** A session's seat in a match or a ranked run. */
export class MatchVenue implements Venue {
  private attendance: { room: Room; playerId: string; leave(): void } | undefined;

  constructor(
    private readonly services: MatchServices,
    private readonly game: GameName,
    private readonly caller: Caller,
  ) {}

  async enter(player: Player, options: ResetOptions): Promise<string> {
    const room = await this.roomFor(player, options);
    const { name } = room.match.game;
    if (name !== this.game) throw invalid('match', `That is a match of ${name}. Connect to /envs/${name} to play it.`);
    await this.services.matchCommands.join(room, player.identity, this.caller.allowance);
    return room.id;
  }

  async act({ id, playerId, penalize }: Link, { round, index }: Turn, action: unknown): Promise<boolean> {
    const room = await this.services.matches.open(id);
    if (closedRounds(room.match) <= round && openRound(room.match) !== round) await room.sync();
    const isStored = await this.services.matchCommands.answer(room, this.caller.allowance, (match, now) => {
      const seat = seatOf(match, playerId);
      const isPending = canAnswer(match, seat, round, now) && seat.earlier.length === index;
      return isPending ? answer(match, playerId, round, action, now, penalize) : [];
    });
    const { game, rounds } = room.match;
    const standing = seatOf(room.match, playerId).answers[round];
    return isStored || (standing !== undefined && saysTheSame(game, rounds[round]!, standing, action));
  }

  async show({ id, playerId, observe: wanted }: Link, { answered, counted, timeoutMs }: Occasion): Promise<Shown> {
    const room = await this.services.matches.open(id, counted === null);
    this.attend(room, playerId);
    await room.waitFor((match) => hasNews(match, playerId, this.services.store.now()), timeoutMs, playerId);
    const { match } = room;
    const { game, setup } = match;
    const seat = seatOf(match, playerId);
    const pending = pendingTurn(match, seat);
    const done = isFinished(match);
    const waiting = !done && !pending;

    const round = answered ?? closedRounds(match) - 1;
    const [solution, given] = [shownSolution(match, round), shownAnswer(match, seat, round)];
    const review =
      solution && given && !waiting
        ? reviewOf(round, match.rounds[round]!.language, solution, { ...given, reward: given.points })
        : null;
    const question = pending && { item: match.rounds[pending.round]!, earlier: seat.earlier };
    const observation = observe(game, question ?? setup.info.level, positionOf(match, seat), review, wanted);
    observation.waiting = waiting;
    observation.match = matchFieldsOf(match, placeOf(match, seat), outcomesOf(match)?.[playerId] ?? null, counted);
    return { result: { observation, reward: review?.reward ?? null, done }, pending };
  }

  async state({ id, playerId, episodeId }: Link): Promise<State> {
    const { match } = await this.services.matches.open(id, true);
    const { level, language, pack } = match.setup.info;
    const progress = stateAt(match.game, positionOf(match, seatOf(match, playerId)), isFinished(match));
    return { episode_id: episodeId ?? id, ...progress, seed: null, level, language, pack, match_id: id };
  }

  disconnect(): void {
    this.attendance?.leave();
    this.attendance = undefined;
  }

  private roomFor(player: Player, { ranked, match }: ResetOptions): Promise<Room> {
    const { matches, matchmaker } = this.services;
    const { allowance } = this.caller;
    if (ranked) return matches.rankedRun(player.identity, this.game, allowance);
    return match === 'quick' ? matchmaker.find(player, this.game, allowance) : matches.open(match!, true);
  }

  /** A seat is connected for as long as its socket is, even while its player thinks. */
  private attend(room: Room, playerId: string): void {
    if (this.attendance?.room === room && this.attendance.playerId === playerId) return;
    this.disconnect();
    if (this.caller.onSocket)
      this.attendance = { room, playerId, leave: room.listen({ playerId, onChange: () => {} }) };
  }
}
