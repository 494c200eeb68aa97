import type { Action, Env, Step } from '../../../client/env.ts';
import { ArenaError } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { ResetOptions, State } from '../../../shared/openenv.ts';
import { arena } from '../../app/arena.svelte.ts';
import { stored } from '../../app/storage.ts';
import type { Json, PlayedRound } from '../../games/round.svelte.ts';
import { markOf } from '../../games/marks.ts';

/** All that a refresh needs to bring an episode back. The server's session says which round is pending. */
interface Episode {
  id: string;
  sessionId: string;
  options: ResetOptions;
  step: Step<GameName>;
  state: State;
  startingLives: number | null;
  sealed: boolean;
  /** The answer on its way, in case the reply is lost with the page. */
  sent: Json | null;
  /** The round whose feedback is showing. */
  reviewing: PlayedRound | null;
  mistakes: PlayedRound[];
  stopped: boolean;
}

/** One player's practice episode or ranked run. */
export class Solo {
  episode = $state.raw<Episode | null>(null);
  error = $state.raw<unknown>();
  /** Repeats what failed. */
  retry = $state.raw<() => void>();
  private calls = $state(0);
  private queue = Promise.resolve();
  private readonly env: Env<GameName>;
  private readonly saved;

  constructor(
    readonly game: GameName,
    kind: 'practice' | 'ranked',
  ) {
    this.saved = stored<Episode>('sessionStorage', `${kind}:${game}`);
    this.episode = this.saved.read();
    this.env = arena.client.env(game, { sessionId: this.episode?.sessionId });
    if (this.episode && !this.isOver) this.call(async () => this.absorb(await this.env.resume()));
  }

  get busy(): boolean {
    return this.calls > 0;
  }

  get isOver(): boolean {
    const { episode } = this;
    return episode !== null && (episode.stopped || (episode.step.done && !episode.reviewing));
  }

  start(options: ResetOptions): void {
    this.call(async () => {
      if (options.ranked) await arena.player();
      const step = await this.env.reset(options);
      const state = await this.env.state();
      this.save({
        id: state.episode_id!,
        sessionId: this.env.sessionId!,
        options,
        step,
        state,
        startingLives: state.lives ?? null,
        sealed: state.match_id ? (await arena.client.match(state.match_id)).sealed : false,
        sent: null,
        reviewing: null,
        mistakes: [],
        stopped: false,
      });
    });
  }

  answer(action: Json): void {
    const round = this.episode!.step.observation.round_index;
    this.change({ sent: action });
    this.call(async () => {
      // After a failure, an earlier try may have got through. Sent again, it would answer an item that nobody has read.
      const now = this.error ? await this.env.resume() : this.episode!.step;
      const isPending = now?.observation.round_index === round && !now.done;
      await this.absorb(isPending ? await this.env.step(action as Action<GameName>) : now);
    });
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
    this.env.disconnect();
  }

  private async absorb(step: Step<GameName> | null): Promise<void> {
    if (!step) return this.forget();
    const state = await this.env.state();
    const { step: before, sent, mistakes } = this.episode!;
    const { review } = step.observation;
    if (review?.round_index !== before.observation.round_index) return this.change({ step, state });
    const played: PlayedRound = {
      round: review.round_index,
      view: { ...before.observation, text: undefined, review: undefined },
      solution: review,
      result: {
        action: sent,
        correct: review.correct,
        points: review.reward,
        parts: review.parts,
        mistakes: review.mistakes,
      },
    };
    this.change({
      step,
      state,
      sent: null,
      reviewing: played,
      mistakes: markOf(played.result) === 'right' ? mistakes : [...mistakes, played],
    });
  }

  /** An `Env` takes one call at a time, so they queue. */
  private call(work: () => Promise<void>): void {
    this.calls++;
    this.queue = this.queue
      .then(work)
      .then(() => {
        this.error = this.retry = undefined;
      })
      .catch((error: unknown) => {
        const hasExpired = error instanceof ArenaError && ['SESSION_ERROR', 'UNAUTHORIZED'].includes(error.code);
        this.error = hasExpired ? 'The server no longer has that round, as after an hour away. Start again.' : error;
        this.retry = hasExpired ? undefined : () => this.call(work);
        if (hasExpired) this.forget();
      })
      .finally(() => this.calls--);
  }

  private change(changes: Partial<Episode>): void {
    this.save({ ...this.episode!, ...changes });
  }

  private save(episode: Episode | null): void {
    this.episode = episode;
    this.saved.write(episode);
  }
}
