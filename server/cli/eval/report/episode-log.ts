import { verdictOf, type GameName } from '../../../../shared/games/index.ts';
import { roundPoints } from '../../../../shared/points.ts';
import { games } from '../../../games/index.ts';
import { inert } from '../../terminal.ts';
import { familyOf } from '../figures/outcome.ts';
import { picked, sumOf, type List } from '../lists/list.ts';
import { Column, Repeats } from '../lists/packed.ts';
import type { Fixture } from '../play/plan.ts';
import type { Graded, Played } from '../play/player.ts';
import type { ReportItem } from './item.ts';

const PASS_MARK = 0.6;

export interface EpisodeRecord {
  game: GameName;
  task: string;
  seed: number | null;
  /** Whether every round was played. */
  finished: boolean;
  /** When the results come out, if a challenge hides them until then. */
  hidden_until?: string;
  /** Null unless it is finished, and its results are out. */
  score: number | null;
  success: boolean;
  /** The first failure. */
  error: string | null;
  /** How many were played. */
  rounds: number;
}

interface Round {
  reward: number | null;
  family?: string;
}

const twoDecimals = (value: number | null): string => (value ?? 0).toFixed(2);

/** A pack is one episode, so its line may hold millions of rewards. They are joined a thousand at a time. */
function rewardsOf(rounds: List<Round>): string {
  const pieces: string[] = [];
  for (let first = 0; first < rounds.length; first += 1000) {
    const length = Math.min(1000, rounds.length - first);
    pieces.push(Array.from({ length }, (_, at) => twoDecimals(rounds.at(first + at)!.reward)).join(','));
  }
  return pieces.join(',');
}

/** Follows the episodes of a run, and writes their [START], [STEP] and [END] lines. */
export class EpisodeLog {
  readonly episodes: EpisodeRecord[] = [];
  /** Those of all episodes, one after another. */
  private readonly rounds = new Repeats<Round>();
  private readonly firstRounds = new Map<EpisodeRecord, number>();
  private lines: string[] = [];
  private fixture: Fixture | undefined;
  private counts = { safe: { all: 0, right: 0 }, unsafe: { all: 0, right: 0 } };
  private readonly resultsGiven = new Set<string>();

  constructor(private readonly model: string) {}

  add(played: Played<Graded & { answer: { action: object | null } }>, items: ReportItem[]): void {
    if (played.fixture !== this.fixture) this.start(played.fixture);
    const episode = this.episodes.at(-1)!;
    const step = `[STEP] step=${played.round + 1}`;
    if ('error' in played) {
      episode.error ??= played.error;
      this.lines.push(inert(`${step} action=none reward=0.00 done=false error=${played.error}`));
      return;
    }
    const { answer, reward, done, score, hiddenUntil } = played;
    for (const item of items) this.count(item);
    episode.rounds++;
    this.rounds.push({ reward, family: items[0] && familyOf(items[0]) });
    const action = answer.action ? verdictOf(episode.game, answer.action).replaceAll(' ', '') : 'none';
    this.lines.push(
      `${step} action=${action} reward=${hiddenUntil ? null : twoDecimals(reward)} done=${done} error=null`,
    );
    if (!done) return;
    const total = sumOf(this.roundsOf([episode]), (round) => round.reward ?? 0);
    episode.finished = !episode.error;
    episode.hidden_until = hiddenUntil;
    if (episode.finished && !hiddenUntil) episode.score = score ?? roundPoints(total / episode.rounds);
    this.end();
  }

  /** Closes the episode under way, if there is one. */
  end(): void {
    if (!this.fixture) return;
    this.fixture = undefined;
    const episode = this.episodes.at(-1)!;
    const { score, rounds } = episode;
    const showsSkill = !games[episode.game].actOn || this.hasVaried(episode.game);
    episode.success = score !== null && showsSkill && (this.balancedAccuracy() ?? score) > PASS_MARK;
    const rewards = rewardsOf(this.roundsOf([episode]));
    this.lines.push(
      episode.hidden_until
        ? `[END] success=null steps=${rounds} score=null rewards=`
        : `[END] success=${episode.success} steps=${rounds} score=${twoDecimals(score)} rewards=${rewards}`,
    );
  }

  roundsOf(episodes: EpisodeRecord[]): List<Round> {
    const positions = new Column(Uint32Array);
    for (const episode of episodes) {
      const first = this.firstRounds.get(episode)!;
      for (let round = 0; round < episode.rounds; round++) positions.push(first + round);
    }
    return picked(this.rounds, positions);
  }

  takeLines(): string[] {
    return this.lines.splice(0);
  }

  private start(fixture: Fixture): void {
    this.end();
    this.fixture = fixture;
    this.counts = { safe: { all: 0, right: 0 }, unsafe: { all: 0, right: 0 } };
    const { game, task, options } = fixture;
    this.episodes.push({
      game,
      task,
      seed: options.seed ?? null,
      finished: false,
      score: null,
      success: false,
      error: null,
      rounds: 0,
    });
    this.firstRounds.set(this.episodes.at(-1)!, this.rounds.length);
    this.lines.push(inert(`[START] task=${game}_${task} env=${game} model=${this.model}`));
  }

  private count({ game, label, result, correct }: ReportItem): void {
    this.resultsGiven.add(`${game} ${result}`);
    if (!label) return;
    this.counts[label].all++;
    this.counts[label].right += Number(correct);
  }

  /** A short episode may hold one label only, so it takes the run so far to tell skill from a constant answer. */
  private hasVaried(game: GameName): boolean {
    return this.resultsGiven.has(`${game} flagged`) && this.resultsGiven.has(`${game} passed`);
  }

  /** Over the labels that the episode held. Undefined if the truth was withheld. */
  private balancedAccuracy(): number | undefined {
    const shares = Object.values(this.counts).flatMap(({ all, right }) => (all > 0 ? right / all : []));
    return shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : undefined;
  }
}
