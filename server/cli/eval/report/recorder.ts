import { progressBar, type Progress } from '../../progress.ts';
import type { Fixture } from '../play/plan.ts';
import type { Played } from '../play/player.ts';
import { EpisodeLog } from './episode-log.ts';
import type { ReportFiles } from './files.ts';
import { itemsOf, type ReportItem } from './item.ts';
import type { Run } from './report.ts';
import { Tally } from './tally.ts';

/** Hears a run's rounds in order. Their lines go to standard output, and their items to the report's files. */
export class Recorder {
  private readonly tally = new Tally();
  private readonly log: EpisodeLog;
  private readonly bar: Progress;
  private progress = 0;

  constructor(
    model: string,
    fixtures: Fixture[],
    private readonly files: ReportFiles,
  ) {
    this.log = new EpisodeLog(model);
    // An episode whose length isn't known counts as one step of the bar.
    this.bar = progressBar(fixtures.reduce((sum, { independentRounds = 1 }) => sum + independentRounds, 0));
  }

  add(rounds: Played[]): void {
    this.files.add(rounds.flatMap((played) => this.record(played)));
    this.bar.print(this.log.takeLines());
    this.bar.update(this.progress, `${this.tally.items} items`);
  }

  finish(): Pick<Run, 'tally' | 'log'> {
    this.log.end();
    this.bar.print(this.log.takeLines());
    this.bar.stop();
    return { tally: this.tally, log: this.log };
  }

  private record(played: Played): ReportItem[] {
    if ('error' in played) {
      this.progress++;
      this.log.add(played, []);
      return [];
    }
    if (played.done || played.fixture.independentRounds) this.progress++;
    const items = itemsOf(played);
    for (const reply of played.answer.replies) this.tally.addCall(reply);
    for (const item of items) this.tally.addItem(item);
    this.log.add(played, items);
    return items;
  }
}
