import { setMaxListeners } from 'node:events';
import { sha256 } from '../../arena/ids.ts';
import { games } from '../../games/index.ts';
import { readSettings } from '../../settings.ts';
import { inert } from '../terminal.ts';
import { scoreAgent } from './agents/score-agent.ts';
import { detectorOf, type Detector } from './detectors/detector.ts';
import { Journal } from './detectors/journal.ts';
import type { EvalOptions } from './options.ts';
import { joinsExisting, planOf, seatOf, type Fixture } from './play/plan.ts';
import { signIn } from './play/sign-in.ts';
import { earlierSitting, requireFigures } from './play/sitting.ts';
import { withVenue, type Venue } from './play/venue.ts';
import { ReportFiles } from './report/files.ts';
import { gatesOf } from './report/gates.ts';
import type { Setup } from './report/report.ts';
import { scoreDetector, type Scored } from './score.ts';

const EXIT_CODES = { problem: 1, failedGate: 2, interrupted: 130 };

/** The options that decided what was played. The report may be shared, so it holds no path and no join code. */
function settingsOf(options: EvalOptions, { kind }: Detector): Setup['settings'] {
  const { pack, language, split, game, level, seed, episodes, rounds, limit, threshold, label, maxTokens } = options;
  const seat = options.attacks ? { task: 'attacks' } : seatOf(options);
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

function exitCodeOf({ complete, problems, failed_gates }: Scored['report'], signal: AbortSignal): number {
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
    const game = games[fixtures[0]!.game];
    if (game.contest)
      throw new Error(
        `eval scores defenders, not attackers. Give --attacks FILE, or the --match of a match with a defender's seat.`,
      );
    const usesTools = game.worldTools !== undefined;
    if (usesTools && !detector.converse)
      throw new Error(`The ${game.name} game takes a chat model that calls tools. Name one with --model.`);
    for (const { options: reset } of fixtures) {
      if (usesTools || detector.kind !== 'chat') reset.observe = 'fields';
      // A model whose calls outgrow a round's limit loses that round, and the run goes on.
      if (usesTools) reset.on_invalid = 'penalize';
    }
    const setup = await setupOf(venue, fixtures, detector, options);
    const { challenge } = options;
    if (challenge && gates.length > 0) await requireFigures(venue.client!, challenge);
    if (seatOf(options)) await signIn(venue.client!, settings, setup.model);
    const sat = challenge && gates.length === 0 && (await earlierSitting(venue.client!, challenge));
    if (sat) return console.error(sat);
    const journal = journalOf(detector, options);
    await journal.load();
    const files = new ReportFiles(stemOf(options));
    try {
      const score = usesTools ? scoreAgent : scoreDetector;
      const concurrency = options.concurrency ?? detector.concurrency;
      const scoring = { venue, fixtures, setup, detector, gates, journal, files, concurrency, signal };
      const { report, fault, page, printout } = await score(scoring);
      if (journal.reused > 0) report.notes.push(`${journal.reused} replies came from an earlier, unfinished run.`);
      await files.write(report, page());
      const canResume = !report.complete && !fault && !journal.isEmpty;
      journal.close({ keep: canResume });

      console.error(printout());
      if (canResume)
        console.error(inert(`Run the same command to go on. The replies so far are kept in ${journal.path}.`));
      console.error(inert(`The report is in ${files.stem}.json and ${files.stem}.html.`));
      process.exitCode = exitCodeOf(report, signal);
    } finally {
      files.close();
    }
  });
}
