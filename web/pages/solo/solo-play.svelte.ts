import { hasReason } from '../../../client/connection.ts';
import { turnOf, type Action, type Env, type Step } from '../../../client/env.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { isForPlayer } from '../../../shared/modes.ts';
import type { ResetOptions, State } from '../../../shared/openenv.ts';
import { account } from '../../app/account.svelte.ts';
import { arena } from '../../app/arena.svelte.ts';
import { throughOutages } from '../../app/outages.ts';
import { stored, type Stored } from '../../app/storage.ts';
import { markOf } from '../../games/marks.ts';
import type { Json, PlayedRound } from '../../games/round.svelte.ts';

/** All that a refresh needs to bring an episode back. The server's session says which round is pending. */
interface Episode {
  id: string;
  /** Missing once another tab has taken it. */
  sessionId: string | undefined;
  options: ResetOptions;
  step: Step<GameName>;
  state: State;
  startingLives: number | null;
  /** The answer on its way, in case the reply is lost with the page. */
  sent: Json | null;
  /** The round whose feedback is showing. */
  reviewing: PlayedRound | null;
  /** The rounds that weren't fully right. */
  toReview: PlayedRound[];
  stopped: boolean;
}

const ANSWERED_ELSEWHERE = "Your answer didn't count: that item had been answered in another tab.";

const MOVED = 'This round goes on in the other tab that you opened. You can start a new one here.';

/** The practice session that a tab last resumed. The time makes each claim a change, which other tabs then hear of. */
const claim = stored<{ sessionId: string; at: number }>('localStorage', 'resumed-session');

const TOO_LATE = "Your last answer didn't count: the challenge had closed.";

/** One player's practice episode, ranked run or sitting of a challenge. */
export class SoloPlay {
  episode = $state.raw<Episode | null>(null);
  error = $state.raw<unknown>();
  /** Repeats what failed. */
  retry = $state.raw<() => void>();
  /** What became of the last answer, if it has no feedback. */
  notice = $state<string>();
  private calls = $state(0);
  private queue = Promise.resolve();
  private env: Env<GameName>;
  private readonly leaving = new AbortController();
  private readonly saved: Stored<Episode>;

  /** Play under each `name` keeps its own place. */
  constructor(
    readonly game: GameName,
    name: string,
  ) {
    this.saved = stored('sessionStorage', `episode:${name}:${game}`);
    this.episode = this.saved.read();
    this.env = arena.client.env(game, { sessionId: this.episode?.sessionId });
    this.claimSession();
    if (!this.episode || this.isOver || this.episode.step.done) return;
    if (this.episode.sent) this.answer(this.episode.sent);
    else this.catchUp();
  }

  get busy(): boolean {
    return this.calls > 0;
  }

  get isOver(): boolean {
    const { episode } = this;
    return episode !== null && (episode.stopped || (episode.step.done && !episode.reviewing));
  }

  /** Whether starting again now would throw away feedback that the player may want. */
  get hasReview(): boolean {
    return Boolean(this.episode?.reviewing || this.episode?.toReview.length);
  }

  start(options: ResetOptions): void {
    this.call(async () => {
      // Practice goes ahead without a player. It just leaves no trace then.
      await account.player().catch((error: unknown) => {
        if (isForPlayer(options)) throw error;
      });
      const step = await this.env.reset({ ...options, token: account.token, observe: 'fields' });
      const state = await this.env.state();
      this.save({
        id: state.episode_id!,
        sessionId: this.env.sessionId!,
        options,
        step,
        state,
        startingLives: state.lives ?? null,
        sent: null,
        reviewing: null,
        toReview: [],
        stopped: false,
      });
    });
  }

  answer(action: Json): void {
    // Since it names its round, sending it again can never answer an item that nobody has read.
    const named = { ...action, metadata: turnOf(this.episode!.step.observation) };
    this.change({ sent: action });
    this.call(async () => {
      try {
        await this.show(await throughOutages(() => this.env.step(named as Action<GameName>)), action);
      } catch (error) {
        if (!hasReason(error, 'WRONG_ROUND', 'EPISODE_OVER')) throw error;
        await this.show(await this.env.resume());
        this.notice = ANSWERED_ELSEWHERE;
      }
    });
  }

  /** Shows whatever is pending now, which another tab or the clock may have changed. */
  catchUp(): void {
    this.call(async () => this.show(await this.env.resume()));
  }

  next(): void {
    this.change({ reviewing: null });
  }

  stop(): void {
    this.change({ stopped: true });
  }

  forget(): void {
    this.save(null);
  }

  /** The session stays on the server, for a later visit to resume. */
  leave(): void {
    this.leaving.abort();
    this.env.disconnect();
  }

  /** A duplicated tab copies the session, and practice can't tell two tabs' answers apart. So the newer tab takes it. */
  private claimSession(): void {
    const { episode } = this;
    if (episode?.sessionId && !isForPlayer(episode.options))
      claim.write({ sessionId: episode.sessionId, at: Date.now() });
    claim.watch(() => {
      if (this.episode?.sessionId && claim.read()?.sessionId === this.episode.sessionId) this.giveUpSession();
    }, this.leaving.signal);
  }

  private giveUpSession(): void {
    this.call(async () => {
      this.env.disconnect();
      this.env = arena.client.env(this.game);
      if (!this.isOver) this.error = MOVED;
      this.change({ sessionId: undefined, sent: null, stopped: true });
    });
  }

  private async show(step: Step<GameName> | null, action?: Json): Promise<void> {
    if (!step) return this.forget();
    const state = await throughOutages(() => this.env.state());
    const { step: before, toReview } = this.episode!;
    const { review, match, challenge } = step.observation;
    const isRefused = action && (match ?? challenge)?.counted === false;
    if (isRefused) this.notice = challenge?.status === 'closed' ? TOO_LATE : ANSWERED_ELSEWHERE;
    // In a round of several actions, only the last brings a review. A challenge may withhold them all.
    if (!action || isRefused || review?.round_index !== before.observation.round_index)
      return this.change({ step, state, sent: null });
    const { round_index: round, language, correct, reward: points, parts, mistakes, detail } = review;
    const reviewing: PlayedRound = {
      round,
      view: { ...before.observation, review: undefined },
      language,
      solution: review,
      result: { action, correct, points, parts, mistakes, detail },
    };
    const isRight = markOf(review) === 'right';
    this.change({ step, state, sent: null, reviewing, toReview: isRight ? toReview : [...toReview, reviewing] });
  }

  /** An `Env` takes one call at a time, so they queue. */
  private call(work: () => Promise<void>): void {
    this.calls++;
    this.queue = this.queue.then(async () => {
      this.error = this.retry = this.notice = undefined;
      await work().catch((error: unknown) => this.fail(error, work));
      this.calls--;
    });
  }

  private fail(error: unknown, work: () => Promise<void>): void {
    this.error = error;
    if (hasReason(error, 'UNAUTHORIZED')) account.refresh().catch(() => {});
    const isFinal = hasReason(
      error,
      'SESSION_ERROR',
      'UNAUTHORIZED',
      'CONTENT_CHANGED',
      'PACK_GONE',
      'NO_SEAT',
      'NOT_INVITED',
    );
    if (!isFinal) this.retry = () => this.call(work);
    // What was played of an episode that can't go on can still be reviewed.
    if (isFinal && this.episode) this.stop();
  }

  private change(changes: Partial<Episode>): void {
    this.save({ ...this.episode!, ...changes });
  }

  private save(episode: Episode | null): void {
    this.episode = episode;
    this.saved.write(episode);
  }
}
