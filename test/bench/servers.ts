import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../scripts/checkout.js';
import { readSettings } from '../../server/settings.ts';
import { openStore } from '../../server/store/open.ts';
import { providePython } from '../support/python.ts';
import { freePort, startRedis } from '../support/redis.ts';

export const MAIN = join(root, 'dist/server/cli/main.js');
export const OPERATOR = 'the-benchmark-operator';
const SERVER_CORE = ['taskset', '-c', '0'];
const OTHER_CORES = `1-${availableParallelism() - 1}`;

const cleanups = [];
export async function stopAll() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

/** The server under test gets one core to itself. The load and Redis share the rest. */
export const leaveServerCore = () => spawnSync('taskset', ['-a', '-p', '-c', OTHER_CORES, `${process.pid}`]);

export function scratchDir() {
  const folder = mkdtempSync(join(tmpdir(), 'arena-bench-'));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** User and system time of all of a process's threads, in µs. */
function cpuOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10_000;
}

/** In KB. It leaves out mapped files, which the system can take back. */
export const memoryOf = (pid) =>
  existsSync(`/proc/${pid}`)
    ? Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0)
    : 0;

export function onServerCore(command, env = {}, stderr = 'inherit') {
  const child = spawn(SERVER_CORE[0], [...SERVER_CORE.slice(1), ...command], {
    env: { PATH: process.env.PATH, ...env },
    cwd: scratchDir(),
    stdio: ['ignore', 'ignore', stderr],
  });
  const exited = once(child, 'close');
  const stop = async () => (child.kill('SIGKILL'), void (await exited));
  cleanups.push(stop);
  return { child, exited, stop };
}

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

async function serve(commandOf, envOf = () => ({})) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const began = performance.now();
  const { child, stop } = onServerCore(commandOf(`${port}`), envOf(`${port}`));
  while (!(await isListening(port))) {
    if (child.exitCode !== null || performance.now() - began > 120_000)
      throw new Error(`It didn't start: ${commandOf(port).slice(0, 2).join(' ')}`);
    await sleep(10);
  }
  return { url, pid: child.pid, stop };
}

/** A new store. Redis runs as docs/operations.md advises: with an append-only file, synced each second. */
export async function newStore(kind) {
  const redis = kind === 'redis' ? await startRedis() : undefined;
  if (redis) cleanups.push(redis.stop);
  const env = redis ? { REDIS_URL: redis.url } : { ARENA_DATA_DIR: scratchDir() };
  let opened;
  const open = () =>
    (opened ??= openStore(readSettings(env)).then((store) => (cleanups.push(() => store.close()), store)));
  return { kind, env, redisPid: redis?.child.pid, open };
}

/** Default settings, but for the house agents' first games, which would run into the measurement. */
export async function startOurs(store, settings = {}) {
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  const env = { ARENA_HOUSE_WARMUP: 'false', ARENA_OPERATOR_TOKEN: OPERATOR, ...store.env, ...settings };
  return {
    store,
    ...(await serve(
      () => [process.execPath, ...flags, MAIN],
      (PORT) => ({ PORT, ...env }),
    )),
  };
}

export function python() {
  const found = providePython('bench-python', ['openenv', 'uvloop', 'httptools']);
  if (!found) throw new Error('The benchmark needs Python 3.10 or later, with venv and pip.');
  return found;
}

const peer = (name) => join(root, 'test/bench/peers', name);

export function startReference(mode, observation, action) {
  const sample = join(scratchDir(), 'sample.json');
  writeFileSync(sample, JSON.stringify({ observation, action }));
  return serve((port) => [python(), peer('reference.py'), port, mode, sample]);
}

export const startBroadcaster = () => serve((port) => [process.execPath, peer('broadcast.js'), port]);

/** Colyseus 0.16 is its last line that runs on Node 20. */
export function startColyseus(rounds, round) {
  const folder = join(root, '.cache/bench-node');
  const NODE_PATH = join(folder, 'node_modules');
  if (!existsSync(join(NODE_PATH, '@colyseus/ws-transport'))) {
    mkdirSync(folder, { recursive: true });
    const packages = ['@colyseus/core@0.16.24', '@colyseus/ws-transport@0.16', '@colyseus/schema@3'];
    spawnSync('npm', ['install', '--prefix', folder, '--ignore-scripts', '--loglevel=error', ...packages], {
      stdio: ['ignore', 2, 2],
    });
  }
  return serve(
    (port) => [process.execPath, peer('colyseus.cjs'), port, `${rounds}`, JSON.stringify(round)],
    () => ({ NODE_PATH, NODE_ENV: 'production' }),
  );
}

/** Runs `work`, which says how many things it did, and gives their rate and the CPU that each cost. */
export async function measured({ pid, store }, work) {
  const cpu = () => [cpuOf(pid), store?.redisPid ? cpuOf(store.redisPid) : 0];
  const [before, began] = [cpu(), performance.now()];
  const result = await work();
  const [after, ms] = [cpu(), performance.now() - began];
  return {
    ...result,
    ms,
    rate: (1000 * result.count) / ms,
    cpu: (after[0] - before[0]) / result.count,
    redisCpu: (after[1] - before[1]) / result.count,
  };
}
