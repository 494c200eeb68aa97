import { ArenaError } from '../../../shared/errors.ts';
import { newMatchSchema, type Command, type CommandReply } from '../../../shared/matches.ts';
import { MODES } from '../../../shared/modes.ts';
import type { Identity } from '../../../shared/players.ts';
import type { Game } from '../../games/game.ts';
import { defendingGame } from '../../games/sides.ts';
import { withPart } from '../../games/parts.ts';
import type { Store } from '../../store/store.ts';
import type { Allowance } from '../allowances.ts';
import { findAgent, type HouseAgent } from '../house.ts';
import { newId } from '../ids.ts';
import type { Players } from '../players/players.ts';
import { bytesOf } from '../rounds/answer-text.ts';
import { saysTheSame } from '../rounds/round.ts';
import { answer } from './answering.ts';
import { host, join, joinAsDefender, leave, ready, requireHost, seatOf } from './rules.ts';
import { listForPlayer } from './listings.ts';
import type { Fact, Match } from './match.ts';
import type { Matches } from './matches.ts';
import { isOverdue, lacksDefender } from './pace.ts';
import type { Room } from './room.ts';
import { shownProgress } from './visibility.ts';

/** About what a round stores for each player beside their answer, and what a join or a pause stores. */
const SMALL_FACT_BYTES = 250;
const TRIAL_BYTES = 2000;

/** Carries out players' commands on a match, and charges them for what those store. */
export class MatchCommands {
  constructor(
    private readonly store: Store,
    private readonly players: Players,
    private readonly matches: Matches,
    private readonly house: Map<string, HouseAgent>,
  ) {}

  /** The reply names the match that the player is now concerned with: this one, or its rematch. */
  async run(room: Room, player: Identity, command: Command, allowance: Allowance): Promise<CommandReply> {
    const id = player.player_id;
    switch (command.type) {
      case 'rematch':
        return { match_id: await this.rematch(room, player, allowance) };
      case 'answer': {
        const { round, action } = command;
        const isNew = await this.answer(room, allowance, (match, now) => answer(match, id, round, action, now));
        const standing = room.match.seats.get(id)?.answers[round];
        const counted = isNew || !standing || saysTheSame(room.match.game, room.match.rounds[round]!, standing, action);
        return { match_id: room.id, counted, ...shownProgress(room.match, seatOf(room.match, id), round) };
      }
      case 'look':
        await room.sync();
        return { match_id: room.id, ...shownProgress(room.match, seatOf(room.match, id), command.round) };
      case 'ready':
        await room.claim((match) => ready(match, id, command.round));
        break;
      case 'join':
        await this.join(room, player, allowance);
        break;
      case 'leave':
        await room.change((match) => leave(match, id));
        break;
      case 'add_agent':
        requireHost(room.match, id);
        await this.join(room, await this.agentFor(room.match.game, command.player_id), allowance);
        break;
      case 'add_defender': {
        requireHost(room.match, id);
        const game = defendingGame(withPart(room.match.game, 'contest'));
        await this.seatDefender(room, await this.agentFor(game, command.player_id), allowance);
        break;
      }
      default:
        allowance.spend('bytes', SMALL_FACT_BYTES);
        await room.change((match, now) => host(match, id, command, now));
    }
    return { match_id: room.id };
  }

  /** Stores the action that `decide` gives, and says whether there was one. */
  async answer(room: Room, allowance: Allowance, decide: (match: Match, now: number) => Fact[]): Promise<boolean> {
    // A clock that ran out during an outage starts again, and no answer is judged late before it has.
    if (isOverdue(room.match, this.store.now())) await room.referee.tend();
    let facts: Fact[] = [];
    await room.claim((match, now) => {
      facts = decide(match, now);
      if (facts.length > 0) allowance.spend('bytes', bytesOf(facts) + SMALL_FACT_BYTES);
      return facts;
    });
    return facts.length > 0;
  }

  /** The first player to join has the items dealt. */
  async join(room: Room, player: Identity, allowance: Allowance): Promise<void> {
    if (join(room.match, player).length === 0) return;
    const { setup, rounds } = room.match;
    const dealt = rounds.length > 0 ? undefined : await this.matches.deal(setup);
    const rest = player.kind === 'house' ? setup.info.rounds * SMALL_FACT_BYTES : SMALL_FACT_BYTES;
    allowance.spend('bytes', rest);
    await listForPlayer(this.store, player.player_id, setup.info);
    await room.change((match) => {
      const joined = join(match, player);
      if (!dealt || match.rounds.length > 0) return joined;
      allowance.spend('bytes', dealt.bytes);
      return [{ type: 'dealt', rounds: dealt.rounds }, ...joined];
    });
  }

  async seatDefender(room: Room, player: Identity, allowance: Allowance): Promise<void> {
    if (joinAsDefender(room.match, player).length === 0) return;
    const { info } = room.match.setup;
    // Nobody else pays for what a house agent's trials store.
    const trials = player.kind === 'house' ? info.rounds * (info.seats + 1) : 0;
    allowance.spend('bytes', SMALL_FACT_BYTES + trials * TRIAL_BYTES);
    await listForPlayer(this.store, player.player_id, info);
    await room.change((match) => joinAsDefender(match, player));
  }

  private async agentFor(game: Game, agentId: string): Promise<Identity> {
    return (await this.players.get(findAgent(this.house, agentId, game).identity.player_id)).identity;
  }

  /** A rematch is private, and so unrated, with the same settings and a new secret seed. */
  private async rematch(room: Room, player: Identity, allowance: Allowance): Promise<string> {
    await room.sync();
    const { setup, seats, stage, defender } = room.match;
    const { game, level, language, rounds, pack, mode, host_id } = setup.info;
    const plays = host_id !== player.player_id || seats.has(player.player_id);
    if (plays) seatOf(room.match, player.player_id);
    if (stage.phase !== 'finished' || stage.played === 0 || MODES[mode].solo)
      throw new ArenaError('NO_REMATCH', 'Only a match that has been played to its end has a rematch.');
    if (!stage.rematchId) allowance.spend('matches');
    // The id is agreed on first, so that two players who ask at once meet in one match.
    await room.change((match) => (rematchIdOf(match) ? [] : [{ type: 'rematch', match_id: newId() }]));
    const id = rematchIdOf(room.match)!;
    const content = { game, level, language, rounds, pack: pack ?? undefined, seed: undefined, replay_of: undefined };
    const request = newMatchSchema.parse({ ...setup.request, ...content, seats: setup.info.seats });
    const next =
      (await this.matches.rooms.find(id, true)) ??
      (await this.matches.create(request, host_id ?? player.player_id, id));
    if (plays) await this.join(next, player, allowance);
    for (const { player: agent } of seats.values()) {
      const isWelcome = next.match.stage.phase === 'lobby' && !next.match.removed.has(agent.player_id);
      if (agent.kind === 'house' && isWelcome) await this.join(next, agent, allowance);
    }
    if (
      defender?.player.kind === 'house' &&
      lacksDefender(next.match) &&
      !next.match.removed.has(defender.player.player_id)
    )
      await this.seatDefender(next, defender.player, allowance);
    return id;
  }
}

const rematchIdOf = ({ stage }: Match): string | undefined =>
  stage.phase === 'finished' ? stage.rematchId : undefined;
