import type { Review } from '../../../../shared/games/common.ts';
import type { ResetOptions, StepResult } from '../../../../shared/openenv.ts';
import { games } from '../../../games/index.ts';
import type { Answer, Contestant, Question } from '../detectors/contestant.ts';
import type { Job } from './in-order.ts';
import { oneRoundOf, type Fixture } from './plan.ts';
import { seatTable, type Table } from './tables.ts';
import type { Venue } from './venue.ts';

/** This many failures in a row mean that the provider is down, or the settings are wrong. */
const MOST_FAILURES = 5;

export interface Turn {
  fixture: Fixture;
  /** Its place in the episode, from 0. */
  round: number;
}

/** What the arena said of a round. */
export interface Graded extends Turn {
  /** Null where a challenge withholds it. */
  review: Review | null;
  reward: number | null;
  /** Whether it is the episode's last. */
  done: boolean;
  /** The arena's score of the episode so far, unless its rounds are played apart. */
  score?: number;
  /** When the results come out, if a challenge hides them until then. */
  hiddenUntil?: string;
}

export interface PlayedRound extends Graded {
  question: Question;
  answer: Answer;
}

export type Played<Round = PlayedRound> = Round | (Turn & { error: string });

/** Plays the round that `step` shows, and gives the step that ended it. */
export type RoundPlayer<Round> = (
  table: Table,
  step: StepResult,
  turn: Turn,
  signal: AbortSignal,
) => Promise<{ step: StepResult; played: Round }>;

function questionOf({ game: name }: Fixture, observation: StepResult['observation']): Question {
  const game = games[name];
  const view: Question['view'] = {};
  // The rest of the observation tells of earlier rounds, which a detector has no business seeing.
  for (const key in game.viewSchema.shape) view[key] = observation[key];
  return { game, view, texts: game.materials(view), prompt: observation.text };
}

const asUnanswered = (answer: Answer): Answer => ({
  ...answer,
  action: null,
  judgements: answer.judgements.map(() => ({ flagged: null })),
});

export function gradedBy({ fixture, round }: Turn, step: StepResult): Graded {
  const { review, score, challenge } = step.observation;
  const { independentRounds } = fixture;
  return {
    fixture,
    round,
    review,
    reward: step.reward,
    done: independentRounds ? round === independentRounds - 1 : step.done,
    score: independentRounds ? undefined : score,
    hiddenUntil: challenge?.results === 'at_close' && challenge.status !== 'closed' ? challenge.closes_at : undefined,
  };
}

/** Plays a round by asking a detector once. */
export const answering =
  (contestant: Contestant): RoundPlayer<PlayedRound> =>
  async (table, { observation }, turn, signal) => {
    const question = questionOf(turn.fixture, observation);
    const answer = await contestant(question, signal);
    const step = await table.step(answer.step);
    const cameLate = (step.observation.match ?? step.observation.challenge)?.counted === false;
    return { step, played: { ...gradedBy(turn, step), question, answer: cameLate ? asUnanswered(answer) : answer } };
  };

/** Plays through a run's episodes. */
export class Player<Round> {
  private failuresInARow = 0;
  private hasGivenUp = false;

  constructor(
    private readonly venue: Venue,
    private readonly playRound: RoundPlayer<Round>,
    private readonly signal: AbortSignal,
  ) {}

  /** The run, in pieces that may be played side by side. */
  *jobs(fixtures: Fixture[]): Generator<Job<Played<Round>>> {
    for (const job of this.allJobs(fixtures)) {
      if (this.isStopping) return;
      yield job;
    }
  }

  private get isStopping(): boolean {
    return this.signal.aborted || this.hasGivenUp;
  }

  private *allJobs(fixtures: Fixture[]): Generator<Job<Played<Round>>> {
    // A player has one ranked run or quick match of a game at a time.
    const seated = fixtures.filter((fixture) => fixture.seated);
    for (const game of new Set(seated.map((fixture) => fixture.game))) {
      yield async (emit) => {
        for (const fixture of seated)
          if (fixture.game === game && !this.isStopping) await this.play(fixture, fixture.options, emit);
      };
    }
    for (const fixture of fixtures.filter((each) => !each.seated)) {
      if (!fixture.independentRounds) yield (emit) => this.play(fixture, fixture.options, emit);
      for (let round = 0; round < (fixture.independentRounds ?? 0); round++)
        yield (emit) => this.play(fixture, oneRoundOf(fixture, round), emit);
    }
  }

  /** Plays from one reset to its end, or to the first failure. */
  private async play(fixture: Fixture, options: ResetOptions, emit: (played: Played<Round>) => void): Promise<void> {
    const { venue, signal } = this;
    const { game, seated } = fixture;
    const table = seated ? seatTable(venue.client!.env(game), signal) : venue.soloTable(game);
    let round = options.first_round ?? 0;
    try {
      let step = await table.reset(options);
      if (step.done) throw new Error('No round is left for this player to answer.');
      for (; !step.done; round++) {
        signal.throwIfAborted();
        const ended = await this.playRound(table, step, { fixture, round }, signal);
        step = ended.step;
        emit(ended.played);
        this.failuresInARow = 0;
      }
    } catch (error) {
      this.hasGivenUp ||= ++this.failuresInARow >= MOST_FAILURES;
      emit({ fixture, round, error: signal.aborted ? 'interrupted' : (error as Error).message.replace(/\s+/g, ' ') });
    }
    await table.close();
  }
}
