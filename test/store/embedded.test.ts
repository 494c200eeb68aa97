import { readdirSync, readFileSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SCHEMA } from '../../server/store/embedded/sql.ts';
import { newStore, runCommand, scratchDir, spawnArena, startArena } from '../support/nodes.ts';
import { openForTest } from './contract.ts';

vi.mock('node:fs/promises', { spy: true });

const bytesIn = ({ ARENA_DATA_DIR }) =>
  readdirSync(ARENA_DATA_DIR)
    .map((file) => readFileSync(join(ARENA_DATA_DIR, file), 'latin1'))
    .join('');

const forgottenIn = (settings) => bytesIn(settings).split('FORGOTTEN').length - 1;

/** Stores texts of many sizes, so that rows move between pages, and then replaces or removes two thirds of them. */
async function fillAndErase(store, count) {
  const sizes = fc.sample(fc.constantFrom(1, 3, 10, 40, 150, 900), { seed: 1, numRuns: 6 * count });
  const wordOf = (index) => (index % 3 === 0 ? 'kept-text ' : 'FORGOTTEN ');
  const keys = Array.from({ length: count }, (_, index) => `key:${(index * 7919) % count}`);
  for (let version = 0; version < 2; version++) {
    const fill = (key, index) => {
      const text = () => wordOf(index).repeat(sizes.pop());
      return store.commit({ key, version, value: text(), entry: text(), mark: [`${version}`, text()] });
    };
    await Promise.all(keys.map(fill));
  }
  const replaceEntries = [0, 1].map((position) => [position, '']);
  await Promise.all(
    keys.map((key, index) => {
      if (index % 3 === 1) return store.remove(key);
      return index % 3 === 2 && store.commit({ key, version: 2, value: '', replaceEntries, clearMarks: true });
    }),
  );
}

test('what is replaced or removed leaves a small store while it stays open', async () => {
  const settings = newStore();
  const store = await openForTest(settings);
  await fillAndErase(store, 100);
  await expect.poll(() => forgottenIn(settings)).toBe(0);
  await store.commit({ key: 'late', version: 0, value: 'FORGOTTEN' });
  expect(forgottenIn(settings)).toBeGreaterThan(0);
  await store.remove('late');
  await expect.poll(() => forgottenIn(settings)).toBe(0);
  expect(bytesIn(settings).includes('kept-text')).toBe(true);
});

test("it leaves a large store but for scraps, and a server's start clears those", async () => {
  const settings = newStore();
  await fillAndErase(await openForTest(settings), 600);
  await expect.poll(() => forgottenIn(settings) / bytesIn(settings).split('kept-text').length).toBeLessThan(0.01);
  await openForTest(settings, { forServer: true });
  await expect.poll(() => forgottenIn(settings)).toBe(0);
});

test('what version 1.0.0 deleted leaves the file too', async () => {
  const settings = newStore();
  const old = new DatabaseSync(join(settings.ARENA_DATA_DIR, 'arena.sqlite'));
  old.exec(`${SCHEMA} INSERT INTO logs VALUES ('a', 0, '${'FORGOTTEN '.repeat(5000)}'); DELETE FROM logs`);
  old.close();
  expect(bytesIn(settings).includes('FORGOTTEN')).toBe(true);
  await openForTest(settings);
  await expect.poll(() => bytesIn(settings).includes('FORGOTTEN')).toBe(false);
});

test('the check fails when the disk is nearly full', async () => {
  const store = await openForTest(newStore());
  vi.mocked(statfs).mockResolvedValueOnce({ blocks: 1e6, bavail: 100, bsize: 4096 });
  await expect(store.check()).rejects.toThrow('full');
  await store.check();
});

test('a folder takes one server, with commands beside it, and kill -9 frees it', async () => {
  const settings = newStore();
  const first = await spawnArena(settings);
  await expect(startArena(settings)).rejects.toThrow('another server is using that folder');
  expect(await runCommand(['backup', join(scratchDir(), 'backup.jsonl')], settings).exited).toBe(0);
  await first.kill();
  const second = await startArena(settings);
  await expect(startArena(settings)).rejects.toThrow('another server');
  await second.stop();
  await startArena(settings);
});
