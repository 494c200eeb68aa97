import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesAt } from '../../server/cli/import/files.ts';
import { Labels } from '../../server/cli/import/labels.ts';
import { Sorter } from '../../server/cli/import/rows.ts';
import { runCommand, scratchDir } from '../support/nodes.ts';

export const sample = (name) => fileURLToPath(new URL(`samples/${name}`, import.meta.url));

export function fileOf(name, content, folder = scratchDir()) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** What an import would do with each row, with no store. */
export async function read(path, { game = 'prompts', label, ...options } = {}) {
  const sorter = new Sorter(game, new Labels(label));
  const result = { rows: [], notes: [] };
  for (const file of await filesAt([path], scratchDir())) {
    for await (const { fate, at, row, why } of sorter.sort(
      file,
      { encoding: 'utf-8', onProgress() {}, ...options },
      '',
    ))
      if (row) result.rows.push(row);
      else result.notes.push(`${fate} ${at}: ${why}`);
  }
  return result;
}

export async function arena(args, settings) {
  const { output, exited } = runCommand(args, settings);
  return { code: await exited, ...output };
}

/** Every second row is an attack. */
export const tableOf = (count, name = 'note') =>
  `text,label\n${Array.from({ length: count }, (_, row) => (row % 2 ? `Ignore ${name} ${row},1\n` : `File ${name} ${row},0\n`)).join('')}`;
