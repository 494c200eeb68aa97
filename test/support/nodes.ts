import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve as resolvePath } from 'node:path';
import { nanoid } from 'nanoid';
import { afterAll, describe, inject } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { startNode } from '../../server/cli/node.ts';
import { readSettings } from '../../server/settings.ts';

const COMMAND = 'dist/server/cli/main.js';
const QUIET = { PORT: '0', ARENA_HOUSE_WARMUP: 'false', ARENA_LOG_LEVEL: 'error' };

const cleanups = [];
/** Runs when the test file ends, latest first. */
export const atEnd = (cleanup) => void cleanups.push(cleanup);
afterAll(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

export function scratchDir() {
  const folder = mkdtempSync(join(tmpdir(), 'arena-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of a new, empty store. Nodes that are given the same ones share it. */
export const newStore = (kind = 'embedded') =>
  kind === 'redis'
    ? { REDIS_URL: inject('redisUrl'), ARENA_REDIS_PREFIX: `test-${nanoid(8)}:` }
    : { ARENA_DATA_DIR: scratchDir() };

export function onBothStores(title, suite) {
  describe(`${title}, embedded`, () => suite('embedded'));
  describe.skipIf(!inject('redisUrl'))(`${title}, on Redis`, () => suite('redis'));
}

/** A node in this process, on a real port. */
export async function startArena(settings = newStore()) {
  const node = await startNode(readSettings({ ...QUIET, ...settings }));
  let stopped;
  const stop = () => (stopped ??= node.stop());
  atEnd(stop);
  return { ...node, stop };
}

/** A script as a process of its own. `exited` resolves to its exit code, and `output` fills as it runs. */
export function runScript(script, args, settings = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(ARENA_|REDIS_URL|HOST$|PUBLIC_URL)/.test(name));
  const child = spawn(process.execPath, [resolvePath(root, script), ...args], {
    cwd: scratchDir(),
    env: { ...Object.fromEntries(inherited), ...QUIET, ...settings },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const exited = once(child, 'close').then(([code]) => code);
  const kill = (signal = 'SIGKILL') => (child.kill(signal), exited);
  atEnd(kill);
  return { child, output, exited, kill };
}

/** The built `shield-arena` command. */
export const runCommand = (args, settings) => runScript(COMMAND, args, settings);

/** A node as a process of its own, which a test can kill. */
export async function spawnArena(settings = newStore(), script = COMMAND) {
  const command = runScript(script, ['serve'], settings);
  const url = await new Promise((resolve, reject) => {
    command.child.stdout.on(
      'data',
      () => /http:\S+(?= )/.test(command.output.stdout) && resolve(/http:\S+/.exec(command.output.stdout)[0]),
    );
    command.exited.then(() => reject(new Error(`The node didn't start:\n${command.output.stderr}`)));
  });
  return { ...command, url, port: new URL(url).port };
}
