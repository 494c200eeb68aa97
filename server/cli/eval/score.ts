import type { Detector } from './detectors/detector.ts';
import type { Journal } from './detectors/journal.ts';
import { pageAround } from './page/page.ts';
import { runInOrder } from './play/in-order.ts';
import type { Fixture } from './play/plan.ts';
import { answering, Player } from './play/player.ts';
import type { Venue } from './play/venue.ts';
import type { ReportFiles } from './report/files.ts';
import type { Gate } from './report/gates.ts';
import { printoutOf } from './report/printout.ts';
import { Recorder } from './report/recorder.ts';
import { reportOf, type Report, type Setup } from './report/report.ts';

/** A run that is ready to be played. */
export interface Scoring {
  venue: Venue;
  fixtures: Fixture[];
  setup: Setup;
  detector: Detector;
  gates: Gate[];
  journal: Journal;
  files: ReportFiles;
  concurrency: number;
  signal: AbortSignal;
}

export interface Scored {
  report: Omit<Report, 'summary'>;
  /** What was wrong with the detector's output as a whole. */
  fault?: string;
  page(): [before: string, after: string];
  printout(): string;
}

export async function scoreDetector(scoring: Scoring): Promise<Scored> {
  const { venue, fixtures, setup, detector, gates, journal, files, concurrency, signal } = scoring;
  const contestant = detector.contestant((ask) => journal.remembering(ask));
  const jobs = new Player(venue, answering(contestant), signal).jobs(fixtures);
  const recorder = new Recorder(setup.model, fixtures, files);
  await runInOrder(jobs, concurrency, (rounds) => recorder.add(rounds));
  const played = recorder.finish();
  const fault = await detector.close?.();
  const report = reportOf({ setup, gates, fault, ...played });
  return {
    report,
    fault,
    page: () => pageAround(report),
    printout: () => printoutOf(report, played.tally.exampleMistakes),
  };
}
