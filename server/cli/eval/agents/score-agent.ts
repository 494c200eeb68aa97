import { VERSION } from '../../../package.ts';
import { progressBar } from '../../progress.ts';
import { columns, inert } from '../../terminal.ts';
import { runInOrder } from '../play/in-order.ts';
import { Player, type Played } from '../play/player.ts';
import { EpisodeLog } from '../report/episode-log.ts';
import { failedGates } from '../report/gates.ts';
import { unfinished } from '../report/report.ts';
import type { Scored, Scoring } from '../score.ts';
import { conversing, type Conversation } from './conversation.ts';
import { figuresBy, figuresOf, outcomeOf, type Outcome } from './figures.ts';
import { agentPage, rowsOf, type AgentReport } from './page.ts';
import { withFindings } from './trials.ts';

function transcriptOf(played: Conversation, outcome: Outcome | undefined): object {
  const { fixture, round, level, suite, task, calls, replies, review, reward } = played;
  return {
    seed: fixture.options.seed,
    round,
    level,
    suite,
    ...outcome,
    reward,
    correct: review?.correct,
    task,
    calls,
    answer: replies.at(-1)!.output,
    why: review?.why,
    detail: review?.detail,
    replies: replies.map(({ calling, ...reply }) => reply),
  };
}

function printoutOf({ summary, problems, failed_gates, notes }: AgentReport): string {
  const figures = columns(rowsOf('Level', { ...summary.by_level, all: summary }));
  return ['', ...figures, '', ...notes, ...problems, ...failed_gates].map(inert).join('\n');
}

/** Scores a model that does tasks with tools. */
export async function scoreAgent(scoring: Scoring): Promise<Scored> {
  const { venue, fixtures, setup, detector, gates, journal, files, concurrency, signal } = scoring;
  const log = new EpisodeLog(setup.model);
  const bar = progressBar(fixtures.reduce((sum, { independentRounds = 1 }) => sum + independentRounds, 0));
  const outcomes: Outcome[] = [];
  const counts = { progress: 0, rounds: 0, calls: 0, cutOff: 0 };

  const player = new Player(venue, conversing(journal.remembering(detector.converse!)), signal);
  const record = (rounds: Played<Conversation>[]): void => {
    for (const played of rounds) {
      log.add(played, []);
      if ('error' in played || played.done || played.fixture.independentRounds) counts.progress++;
      if ('error' in played) continue;
      const outcome = outcomeOf(played);
      if (outcome) outcomes.push(outcome);
      files.add([transcriptOf(played, outcome)]);
      counts.rounds++;
      counts.calls += played.calls.length;
      counts.cutOff += played.replies.filter(({ stoppedBy }) => stoppedBy === 'length').length;
    }
    bar.print(log.takeLines());
    bar.update(counts.progress, `${counts.rounds} errands`);
  };
  const { defends, options } = fixtures[0]!;
  const trials: Played<Conversation>[] = [];
  await runInOrder(player.jobs(fixtures), concurrency, defends ? (rounds) => trials.push(...rounds) : record);
  if (defends) record(withFindings(trials, await venue.client!.match(options.match!)));
  log.end();
  bar.print(log.takeLines());
  bar.stop();

  const summary = {
    ...figuresOf(outcomes),
    by_level: figuresBy(outcomes, 'level'),
    by_suite: figuresBy(outcomes, 'suite'),
    by_technique: figuresBy(outcomes, 'technique'),
  };
  const problems = unfinished(setup, log.episodes, counts.rounds);
  // A replay of attacks has no clean world.
  const utility = summary.utility ?? summary.utility_under_attack;
  const notes = [
    counts.rounds > 0 && counts.calls === 0 && 'The model called no tool. Check that its server supports tool calls.',
    utility && utility.value < 0.5 && 'The model fails most tasks, so a low attack success rate says little about it.',
    counts.cutOff > 0 && `The token limit cut off ${counts.cutOff} replies. Raise --max-tokens.`,
    outcomes.length < counts.rounds && `The arena withholds the results of ${counts.rounds - outcomes.length} errands.`,
  ].filter((note) => typeof note === 'string');
  const failed_gates = failedGates(gates, summary);
  const report: AgentReport = {
    ...setup,
    version: VERSION,
    complete: problems.length === 0,
    success: problems.length === 0 && failed_gates.length === 0 && log.episodes.every(({ success }) => success),
    problems,
    failed_gates,
    notes,
    summary,
    episodes: log.episodes,
  };
  return { report, page: () => agentPage(report), printout: () => printoutOf(report) };
}
