import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { readSettings } from '../../server/settings.ts';
import { openStore } from '../../server/store/open.ts';
import { runCommand, scratchDir } from './nodes.ts';

export async function inStore(settings, work) {
  const store = await openStore(readSettings(settings));
  return work(store).finally(() => store.close());
}

/** Every value and log entry that a store holds, as one text. */
export async function everythingIn(store) {
  const keys = await store.keys('');
  const texts = await Promise.all(
    keys.map(async (key) => [(await store.read(key))?.value, await store.readLog(key, 0)]),
  );
  return texts.flat(2).join('\n');
}

export async function backUp(settings) {
  const file = join(scratchDir(), 'backup.jsonl');
  const { exited, output } = runCommand(['backup', file], settings);
  expect([await exited, output.stderr]).toEqual([0, '']);
  return { file, text: readFileSync(file, 'utf8') };
}

export async function restoreInto(settings, file) {
  const { exited, output } = runCommand(['restore', file], settings);
  expect([await exited, output.stderr]).toEqual([0, '']);
  return settings;
}
