import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { readSettings } from '../../server/settings.ts';
import { openStore } from '../../server/store/open.ts';
import { atEnd } from '../support/nodes.ts';

export async function openForTest(settings, options) {
  const store = await openStore(readSettings(settings), options);
  atEnd(() => store.close());
  return store;
}

/** The words of the command that docs/operations.md gives for making the arena's Redis user. */
export function documentedAcl() {
  const page = readFileSync(join(root, 'docs/operations.md'), 'utf8');
  return /ACL SETUSER[^`]+/.exec(page)[0].match(/[^\s'\\]+/g);
}

/** What every adapter of the storage port must do. `open` gives a new, empty store. */
export function storeContract(open) {
  test('a commit needs the version that was read', async () => {
    const store = await open();
    expect(await store.read('a')).toBeUndefined();
    expect(await store.commit({ key: 'a', version: 1, value: 'x' })).toBe('conflict');
    expect(await store.commit({ key: 'a', version: 0, value: '1:é 😀\n\0' })).toBe(0);
    expect(await store.commit({ key: 'a', version: 0, value: '1:é 😀\n\0' })).toBe('conflict');
    expect(await store.read('a')).toEqual({ version: 1, value: '1:é 😀\n\0' });
    await store.commit({ key: 'a', version: 1, value: '' });
    expect(await store.read('a')).toEqual({ version: 2, value: '' });
  });

  test('of many commits in one tick, one per key and version is applied', async () => {
    const store = await open();
    const commits = Array.from({ length: 1200 }, (_, i) => ({ key: `k${i % 400}`, version: 0, value: `${i}` }));
    const results = await Promise.all(commits.map((commit) => store.commit(commit)));
    const winners = commits.filter((_, i) => results[i] === 0);
    expect(winners).toHaveLength(400);
    const stored = await Promise.all(winners.map(({ key }) => store.read(key)));
    expect(stored.map(({ value }) => value)).toEqual(winners.map(({ value }) => value));
  });

  test('a log is read by offset', async () => {
    const store = await open();
    expect(await store.commit({ key: 'a', version: 0, value: '', entry: 'first' })).toBe(1);
    expect(await store.commit({ key: 'a', version: 1, entry: 'second' })).toBe(2);
    await store.commit({ key: 'ab', version: 0, value: '', entry: 'other' });
    expect(await store.commit({ key: 'a', version: 0, value: '', entry: 'late' })).toBe('conflict');
    expect(await store.readLog('a', 0)).toEqual(['first', 'second']);
    expect(await store.readLog('a', 1)).toEqual(['second']);
    expect(await store.readLog('a', 0, 1)).toEqual(['first']);
    expect(await store.readLog('a', 2)).toEqual([]);
  });

  test("a mark is put if absent, and marks don't contend", async () => {
    const store = await open();
    await store.commit({ key: 'a', version: 0, value: '' });
    const claim = (name, version = 1) => store.commit({ key: 'a', version, entry: name, mark: [name, `by ${name}`] });
    expect(await Promise.all([claim('x'), claim('y\0😀'), claim('x')])).toEqual([1, 2, 'repeat']);
    expect(await store.readMark('a', 'y\0😀')).toBe('by y\0😀');
    await store.commit({ key: 'a', version: 1, value: '', clearMarks: true });
    expect(await store.readMark('a', 'y\0😀')).toBeUndefined();
    expect([await claim('z'), await claim('x', 2)]).toEqual(['conflict', 3]);
  });

  test('entries are replaced in place, with the rest of the commit or not at all', async () => {
    const store = await open();
    await store.commit({ key: 'a', version: 0, value: 'old', entry: 'one', mark: ['m', ''] });
    await store.commit({ key: 'a', version: 1, entry: 'two' });
    const replace = (position, rest) =>
      store.commit({
        key: 'a',
        version: 1,
        value: 'new',
        entry: 'three',
        replaceEntries: [
          [0, 'é\0'],
          [position, ''],
        ],
        ...rest,
      });
    const refused = [replace(2, {}), replace(-1, {}), replace(1, { version: 2 }), replace(1, { mark: ['m', ''] })];
    expect(await Promise.all(refused)).toEqual(['conflict', 'conflict', 'conflict', 'repeat']);
    expect([await store.read('a'), await store.readLog('a', 0)]).toEqual([
      { version: 1, value: 'old' },
      ['one', 'two'],
    ]);

    expect(await Promise.all([replace(1, {}), store.commit({ key: 'b', version: 0, value: 'next' })])).toEqual([3, 0]);
    expect(await store.commit({ key: 'a', version: 2, replaceEntries: [[2, '3']] })).toBe(0);
    expect([await store.read('a'), await store.readLog('a', 0)]).toEqual([
      { version: 2, value: 'new' },
      ['é\0', '', '3'],
    ]);
  });

  test('removal and expiry take the value, the log and the marks, and nothing else', async () => {
    const store = await open();
    const fill = (key, ttlMs) => store.commit({ key, version: 0, value: 'v', entry: 'e', mark: ['m', 'v'], ttlMs });
    const all = (key) => Promise.all([store.read(key), store.readLog(key, 0), store.readMark(key, 'm')]);
    await Promise.all([fill('gone'), fill('gone:too'), fill('brief', 50)]);
    await store.remove('gone');
    expect(await all('gone')).toEqual([undefined, [], undefined]);
    await expect.poll(() => all('brief')).toEqual([undefined, [], undefined]);
    expect(await all('gone:too')).toEqual([{ version: 1, value: 'v' }, ['e'], 'v']);
    expect(await fill('brief')).toBe(1);
  });

  test('a later commit renews or shortens a lifetime', async () => {
    const store = await open();
    const twice = (key, first, second) =>
      Promise.all([first, second].map((ttlMs, version) => store.commit({ key, version, value: 'v', ttlMs })));
    await Promise.all([twice('renewed', 1000, 600_000), twice('shortened', 600_000, 2500)]);
    await expect.poll(() => store.read('shortened')).toBeUndefined();
    expect(await store.read('renewed')).toEqual({ version: 2, value: 'v' });
  });

  test('a ranking pages from the top, and counts those above a score', async () => {
    const store = await open();
    const scores = { a: 1, b: 0.25, c: 0.25, d: -3, e: 0, f: 9 };
    await Promise.all(Object.entries(scores).map(([member, score]) => store.rank('r', member, score)));
    await Promise.all([store.rank('r', 'f', null), store.rank('r', 'a', 2), store.rank('r2', 'z', 5)]);
    expect((await store.top('r', 0, 10)).map(({ member }) => member)).toEqual(['a', 'c', 'b', 'e', 'd']);
    expect(await store.top('r', 2, 1)).toEqual([{ member: 'b', score: 0.25 }]);
    expect(await Promise.all([undefined, 2, 0.25, 0, -5].map((above) => store.count('r', above)))).toEqual([
      5, 0, 1, 3, 5,
    ]);
    expect(await Promise.all([...'acbedf'].map((member) => store.positionOf('r', member)))).toEqual([
      0,
      1,
      2,
      3,
      4,
      undefined,
    ]);
    expect([await store.count('none'), await store.top('none', 0, 5)]).toEqual([0, []]);
  });

  test('a due job is taken once, and again if its taker dies', async () => {
    const store = await open();
    await Promise.all([store.setDue('old', 1), store.setDue('due', 2), store.setDue('later', store.now() + 600_000)]);
    expect(await store.takeDue(1, 600_000)).toEqual(['old']);
    expect(await store.takeDue(5, 0)).toEqual(['due']);
    await expect.poll(() => store.takeDue(5, 0)).toEqual(['due']);
    await store.setDue('due', null);
    expect(await store.takeDue(5, 0)).toEqual([]);
  });

  test('an entry or a wake-up reaches the watchers until they stop', async () => {
    const store = await open();
    const [heard, stopped] = [[], []];
    await store.watch('a', (length) => heard.push(length));
    (await store.watch('a', (length) => stopped.push(length)))();
    await store.commit({ key: 'a', version: 0, value: '', entry: 'e' });
    await expect.poll(() => heard).toEqual([1]);
    await store.wake('a');
    await expect.poll(() => heard).toEqual([1, undefined]);
    expect(stopped).toEqual([]);
  });
}
