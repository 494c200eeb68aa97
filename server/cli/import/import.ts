import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { z } from 'zod';
import { parse } from '../../../shared/errors.ts';
import { packNameSchema } from '../../../shared/packs.ts';
import { claimFormat } from '../../arena/format.ts';
import type { PackRow } from '../../games/game.ts';
import { games } from '../../games/index.ts';
import { withPart } from '../../games/parts.ts';
import { progressBar } from '../progress.ts';
import { inert } from '../terminal.ts';
import { withArena } from '../with-arena.ts';
import type { ColumnOptions } from './columns.ts';
import { usualGame, usualName, usualSource } from './defaults.ts';
import { filesAt, type SourceFile } from './files.ts';
import { unguessable } from './guessing.ts';
import { Labels } from './labels.ts';
import { Sorter, type Fate } from './rows.ts';

const MOST_PRINTED = 20;

interface ImportOptions extends ColumnOptions {
  name?: string;
  label?: string[];
  encoding?: string;
  source?: string;
  licence?: string;
  sealed?: boolean;
  replace?: boolean;
  report?: string;
}

function failIn({ name }: SourceFile, error: unknown): never {
  throw new Error(`${name}: ${(error as Error).message}`, { cause: error });
}

async function* fatesOf(
  files: SourceFile[],
  sorter: Sorter,
  options: ImportOptions,
  onProgress: (bytes: number) => void,
): AsyncGenerator<Fate> {
  let done = 0;
  for (const file of files) {
    try {
      yield* sorter.sort(
        file,
        { ...options, onProgress: (bytes) => onProgress(done + bytes) },
        files.length > 1 || file.labelNames ? file.name : '',
      );
    } catch (error) {
      failIn(file, error);
    }
    onProgress((done += file.size));
  }
}

export async function importPack(paths: string[], options: ImportOptions): Promise<void> {
  const downloads = await mkdtemp(join(tmpdir(), 'shield-arena-'));
  try {
    const files = await filesAt(paths, downloads);
    const name = options.name ?? usualName(paths[0]!, files[0]!);
    await importFiles(files, { ...options, name, source: options.source ?? usualSource(paths) });
  } finally {
    await rm(downloads, { recursive: true });
  }
}

async function importFiles(files: SourceFile[], options: ImportOptions & { source: string }): Promise<void> {
  const { source } = options;
  const { name } = parse(z.object({ name: packNameSchema }), options);
  const game =
    options.game ??
    (await usualGame(files[0]!, { ...options, onProgress() {} }).catch((error) => failIn(files[0]!, error)));
  withPart(games[game], 'fromPack');
  const labels = new Labels(options.label);
  const sorter = new Sorter(game, labels);
  if (options.labelColumn && labels.forAll)
    throw new Error('Give --label-column or one --label for every row, not both.');
  if (options.report && files.some(({ path }) => resolve(path) === resolve(options.report!)))
    throw new Error('--report would overwrite a file being imported.');
  const report = options.report ? createWriteStream(options.report) : undefined;
  if (report) await once(report, 'open');

  const counts = { kept: 0, merged: 0, refused: 0 };
  const notes: string[] = [];
  async function* rows(): AsyncGenerator<PackRow> {
    const bar = progressBar(files.reduce((sum, { size }) => sum + size, 0));
    try {
      for await (const each of fatesOf(files, sorter, options, (bytes) => bar.update(bytes, `${counts.kept} rows`))) {
        counts[each.fate]++;
        if (report?.write(`${JSON.stringify({ ...each, row: undefined })}\n`) === false) await once(report, 'drain');
        if (each.fate === 'kept') yield each.row;
        else if (counts[each.fate] <= MOST_PRINTED) notes.push(`${each.fate} ${each.at}: ${each.why}`);
      }
    } finally {
      bar.stop();
      if (report) await finished(report.end());
      const unprinted = counts.merged + counts.refused - notes.length;
      for (const note of notes) console.log(inert(note));
      if (unprinted > 0) console.log(`...and ${unprinted} more. --report FILE lists every row.`);
    }
    if (counts.kept === 0)
      throw new Error(counts.refused > 0 ? 'Every row was refused.' : 'There are no rows to import.');
  }

  await withArena(async ({ packs, store }, place) => {
    await claimFormat(store);
    const info = { name, game, source, licence: options.licence ?? null, sealed: options.sealed ?? false };
    const { unsafe_rows: unsafe } = await packs.add(info, info.sealed ? unguessable(games[game], rows()) : rows(), {
      replace: options.replace,
      leastRows: info.sealed ? (games[game].ratedRounds?.run ?? 1) : 1,
    });
    if (sorter.columnsRead.size > 0) console.error(inert(`Took the ${[...sorter.columnsRead].join(', the ')}.`));
    const { kept, merged, refused } = counts;
    console.log(
      `Read ${kept + merged + refused} rows: kept ${kept} (${unsafe} unsafe, ${kept - unsafe} safe), merged ${merged}, refused ${refused}.`,
    );
    const use = info.sealed
      ? 'It is sealed, so only a challenge that an operator makes can deal from it.'
      : `Try \`shield-arena eval --agent keyword --pack ${name}\` to score a guard on it, or play it in ${game} with reset({"pack": "${name}"}).`;
    console.error(`The pack "${name}" is in ${place}. ${use}`);
  });
}
