import { setMaxListeners } from 'node:events';
import { sha256 } from '../../arena/ids.ts';
import { readSettings } from '../../settings.ts';
import { progressBar } from '../progress.ts';
import { inert } from '../terminal.ts';
import { detectorOf, type Detector } from './detectors/detector.ts';
import { Journal } from './detectors/journal.ts';
import type { EvalOptions } from './options.ts';
import { runInOrder } from './play/in-order.ts';
import { joinsExisting, planOf, seatOf, type Fixture } from './play/plan.ts';
import { Player } from './play/player.ts';
import { signIn } from './play/sign-in.ts';
import { withVenue, type Venue } from './play/venue.ts';
import { EpisodeLog } from './report/episode-log.ts';
import { ReportFiles } from './report/files.ts';
import { gatesOf } from './report/gates.ts';
import { itemsOf } from './report/item.ts';
import { printoutOf } from './report/printout.ts';
import { reportOf, type Report, type Run, type Setup } from './report/report.ts';
import { Tally } from './report/tally.ts';

const EXIT_CODES = { problem: 1, failedGate: 2, interrupted: 130 };

/** The options that decided what was played. The report may be shared, so it holds no path and no join code. */
function settingsOf(options: EvalOptions, { kind }: Detector): Setup['settings'] {
  const { pack, language, split, game, level, seed, episodes, rounds, limit, threshold, label, maxTokens } = options;
  const seat = seatOf(options);
  const content = seat
    ? { task: seat.task }
    : { ...(pack ? { pack } : { language, split }), level, seed, rounds, limit };
  return { detector: kind, threshold, labels: label, max_tokens: maxTokens, game, episodes, ...content };
}

async function setupOf(venue: Venue, fixtures: Fixture[], detector: Detector, options: EvalOptions): Promise<Setup> {
  const content_versions: Setup['content_versions'] = {};
  for (const { game } of fixtures) content_versions[game] ??= await venue.contentVersion(game);
  return {
    model: options.name ?? detector.name,
    settings: settingsOf(options, detector),
    content_versions,
    planned_episodes: fixtures.length,
  };
}

const stemOf = ({ output }: EvalOptions): string =>
  output?.replace(/\.(json|html)$/i, '') ?? `eval-report-${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}`;

/** The same command finds the same journal, though the report's default name changes with the time. */
function journalOf(detector: Detector, options: EvalOptions): Journal {
  const identity = JSON.stringify(detector.identity);
  const run = sha256(identity + JSON.stringify(settingsOf(options, detector))).slice(0, 8);
  return new Journal(`${options.output ? stemOf(options) : `eval-report-${run}`}.resume.jsonl`, identity);
}

/** Plays the run. Its lines go to standard output, and its items to the report's files. */
async function play(
  player: Player,
  fixtures: Fixture[],
  concurrency: number,
  model: string,
  files: ReportFiles,
): Promise<Pick<Run, 'tally' | 'episodes'>> {
  const [tally, log] = [new Tally(), new EpisodeLog(model)];
  // An episode whose length isn't known counts as one step of the bar.
  const bar = progressBar(fixtures.reduce((sum, { independentRounds = 1 }) => sum + independentRounds, 0));
  let progress = 0;
  await runInOrder(player.jobs(fixtures), concurrency, (rounds) => {
    const newItems = rounds.flatMap((played) => {
      const isFailure = 'error' in played;
      const items = isFailure ? [] : itemsOf(played);
      for (const reply of isFailure ? [] : played.answer.replies) tally.addCall(reply);
      for (const item of items) tally.addItem(item);
      log.add(played, items);
      progress += Number(isFailure || played.done || played.fixture.independentRounds !== undefined);
      return items;
    });
    files.add(newItems);
    bar.print(log.takeLines());
    bar.update(progress, `${tally.items} items`);
  });
  log.end();
  bar.print(log.takeLines());
  bar.stop();
  return { tally, episodes: log.episodes };
}

function exitCodeOf({ complete, problems, failed_gates }: Report, signal: AbortSignal): number {
  if (!complete && signal.aborted) return EXIT_CODES.interrupted;
  if (problems.length > 0) return EXIT_CODES.problem;
  return failed_gates.length > 0 ? EXIT_CODES.failedGate : 0;
}

/** Aborts on Ctrl-C, and when the reader of standard output leaves. */
function interruption(): AbortSignal {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const stop = (): void => stopping.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop).stdout.once('error', stop);
  return stopping.signal;
}

export async function evaluate(options: EvalOptions): Promise<void> {
  const settings = readSettings();
  const detector = detectorOf(settings, options);
  const gates = gatesOf(options);
  if (joinsExisting(options) && !settings.ENV_BASE_URL)
    throw new Error(`--${seatOf(options)!.task} needs ENV_BASE_URL, the address of its arena.`);
  const signal = interruption();

  await withVenue(settings, Boolean(options.pack), signal, async (venue) => {
    const fixtures = await planOf(venue, options);
    const setup = await setupOf(venue, fixtures, detector, options);
    if (seatOf(options)) await signIn(venue.client!, settings, setup.model);
    const journal = journalOf(detector, options);
    await journal.load();
    const files = new ReportFiles(stemOf(options));
    try {
      const player = new Player(
        venue,
        detector.contestant((ask) => journal.remembering(ask)),
        signal,
      );
      const played = await play(player, fixtures, options.concurrency ?? detector.concurrency, setup.model, files);
      const fault = await detector.close?.();
      const report = reportOf({ setup, gates, fault, ...played });
      if (journal.reused > 0) report.notes.push(`${journal.reused} replies came from an earlier, unfinished run.`);
      await files.write(report);
      const canResume = !report.complete && !fault && !journal.isEmpty;
      journal.close({ keep: canResume });

      console.error(printoutOf(report, played.tally.exampleMistakes));
      if (canResume)
        console.error(inert(`Run the same command to go on. The replies so far are kept in ${journal.path}.`));
      console.error(inert(`The report is in ${files.stem}.json and ${files.stem}.html.`));
      process.exitCode = exitCodeOf(report, signal);
    } finally {
      files.close();
    }
  });
}
