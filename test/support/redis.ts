import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const findProgram = (...names) => names.find((name) => name && spawnSync(name, ['--version']).status === 0);

export const findRedisServer = () => findProgram('redis-server', 'valkey-server');

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * A Redis of our own on loopback. Give `port` and `dir` to bring an earlier one back,
 * or `sentinel`, a config file, for a Sentinel.
 */
export async function startRedis({ port, dir, args = [], sentinel } = {}) {
  port ??= await freePort();
  dir ??= mkdtempSync(join(tmpdir(), 'arena-redis-'));
  const settings = [
    ...(sentinel ? [sentinel, '--sentinel'] : []),
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--dir',
    dir,
    '--save',
    '',
    '--appendonly',
    'yes',
    ...args,
  ];
  const child = spawn(findRedisServer(), settings, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  let output = '';
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => /Ready to accept|\+monitor/.test((output += chunk)) && resolve());
    exited.then(() => reject(new Error(`Redis didn't start:\n${output}`)));
  });
  const kill = async () => (child.kill('SIGKILL'), void (await exited));
  const stop = async () => (await kill(), rmSync(dir, { recursive: true, force: true }));
  return { url: `redis://127.0.0.1:${port}`, port, dir, child, kill, stop };
}
