import { ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { ResetOptions, State, StepResult } from '../../../shared/openenv.ts';
import type { Players } from '../players/players.ts';
import { claimedTurn, type Turn } from '../rounds/turn.ts';
import { ChallengeVenue, type ChallengeServices } from './challenge-venue.ts';
import { DefenceVenue } from './defence-venue.ts';
import { MatchVenue, type MatchServices } from './match-venue.ts';
import type { SessionRecord } from './session-record.ts';
import type { Link, Occasion, Venue } from './venue.ts';

/** OpenEnv's clients give up after 60 seconds. */
const LONGEST_WAIT_MS = 49_000;
const BEFORE_THE_FIRST: Turn = { round: -1, index: 0 };

export type LinkServices = MatchServices & ChallengeServices & { players: Players };

/** A session's play as a registered player: in a match, a ranked run or a challenge. */
export class LinkedPlay {
  private readonly venues: Record<Link['venue'], Venue> & { defence: DefenceVenue };

  constructor(
    private readonly services: LinkServices,
    private readonly game: GameName,
    private readonly record: SessionRecord,
  ) {
    this.venues = {
      match: new MatchVenue(services, game, record.caller),
      defence: new DefenceVenue(services, game, record.caller),
      challenge: new ChallengeVenue(services, game, record.caller),
    };
  }

  async enter(options: ResetOptions, timeoutMs = LONGEST_WAIT_MS): Promise<StepResult> {
    const began = Date.now();
    const player = await this.services.players.authenticate(options.token);
    const inMatch = (await this.venues.defence.isAskedFor(options)) ? 'defence' : 'match';
    const venue = options.challenge ? 'challenge' : inMatch;
    const link: Link = {
      venue,
      id: await this.venues[venue].enter(player, options),
      playerId: player.identity.player_id,
      tokenHash: player.tokenHash!,
      shown: BEFORE_THE_FIRST,
      episodeId: options.episode_id ?? undefined,
      observe: options.observe ?? undefined,
      penalize: options.on_invalid === 'penalize' || undefined,
    };
    await this.record.replace({ game: this.game, link });
    this.disconnect();
    const timeLeft = Math.min(timeoutMs, LONGEST_WAIT_MS) - (Date.now() - began);
    return this.reply(link, { answered: -1, counted: null, timeoutMs: timeLeft });
  }

  /** An action counts only for the turn that this session was last shown. At any other time a step is a poll. */
  async step(link: Link, action: unknown, requestId?: string | null, timeoutMs = LONGEST_WAIT_MS): Promise<StepResult> {
    const { shown } = link;
    await this.confirm(link);
    const claimed = (requestId && (await this.turnOfRequest(requestId, shown))) || claimedTurn(action);
    const { round = shown.round, index = shown.index } = claimed;
    const isPoll = (action as { metadata?: { poll?: unknown } } | null)?.metadata?.poll === true;
    const isForShown = round === shown.round && index === shown.index && round >= 0;
    const counted = isForShown && !isPoll ? await this.venues[link.venue].act(link, shown, action) : null;
    const answered = Math.min(round, shown.round);
    return this.reply(link, { answered, counted, timeoutMs: Math.min(timeoutMs, LONGEST_WAIT_MS) });
  }

  async pending(link: Link): Promise<StepResult> {
    await this.confirm(link);
    return this.reply(link, { counted: null, timeoutMs: 0 });
  }

  async state(link: Link): Promise<State> {
    await this.confirm(link);
    return this.venues[link.venue].state(link);
  }

  disconnect(): void {
    for (const venue of Object.values<Venue>(this.venues)) venue.disconnect?.();
  }

  private async confirm({ playerId, tokenHash }: Link): Promise<void> {
    await this.services.players.confirm(playerId, tokenHash);
  }

  /** A repeated request is about the turn that it was first sent in. */
  private turnOfRequest(requestId: string, shown: Turn): Promise<Turn | undefined> {
    return this.record.update<Turn | undefined>(async (value) => {
      const receipt = await this.record.receipt(requestId);
      if (!value) return { reply: BEFORE_THE_FIRST };
      if (!receipt) return this.record.keep(value, undefined, false, [requestId, `${shown.round} ${shown.index}`]);
      const [round, index = 0] = receipt.split(' ').map(Number) as [number, number?];
      return { reply: round === shown.round && index === shown.index ? undefined : { round, index } };
    });
  }

  private async reply(link: Link, occasion: Occasion): Promise<StepResult> {
    const { result, pending } = await this.venues[link.venue].show(link, occasion);
    return this.record.update((value) => {
      if (value?.link?.id !== link.id)
        throw new ArenaError('SESSION_CHANGED', 'The session was reset or closed meanwhile.');
      return this.record.keep(
        { ...value, link: { ...value.link, shown: pending ?? value.link.shown } },
        result,
        result.done,
      );
    });
  }
}
