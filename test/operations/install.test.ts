import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { GAME_NAMES } from '../../shared/games/index.ts';
import { newPlayer, playOut } from '../support/callers.ts';
import { scratchDir, spawnArena } from '../support/nodes.ts';
import { FULL_SIZE, LONG } from './size.ts';

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd })).stdout.trim();

async function expectPlayable(url) {
  const page = await (await fetch(url, { headers: { Accept: 'text/html' } })).text();
  expect((await fetch(url + /src="(\/assets\/[^"]+)"/.exec(page)[1])).status).toBe(200);
  const players = await Promise.all(['Ada', 'Bo'].map((name) => newPlayer(url, name)));
  for (const game of GAME_NAMES) {
    const { match_id } = await players[0].createMatch({ game, seats: 2, rounds: 2 });
    const options = { match: match_id, on_invalid: 'penalize' };
    await Promise.all(players.map((player) => playOut(player.env(game), options, () => ({ response: 'safe' }))));
    expect((await players[0].match(match_id)).status).toBe('finished');
  }
}

test("the packed files, beside the checkout's dependencies, serve the client and play matches", async () => {
  const folder = scratchDir();
  const [{ files }] = JSON.parse(await run(root, 'npm', 'pack', '--dry-run', '--json', '--ignore-scripts'));
  for (const { path } of files) cpSync(join(root, path), join(folder, path));
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  await expectPlayable((await spawnArena({}, join(folder, 'dist/server/cli/main.js'))).url);
});

test('`prepare` in a fresh clone installs its packages before it builds', async () => {
  const [clone, programs] = [scratchDir(), scratchDir()];
  for (const path of ['scripts', 'package.json', 'package-lock.json'])
    cpSync(join(root, path), join(clone, path), { recursive: true });
  // The real install is below. This npm only says how it was called.
  writeFileSync(join(programs, 'npm'), '#!/bin/sh\necho "npm $*"; exit 1', { mode: 0o755 });
  const env = { ...process.env, PATH: programs + delimiter + process.env.PATH };
  const { stderr } = spawnSync(process.execPath, ['scripts/build.js'], { cwd: clone, env, encoding: 'utf8' });
  expect(stderr).toMatch(/^Installing...\nnpm ci --include=dev/);
});

// Each install fetches every dependency, and builds.
describe.runIf(FULL_SIZE)('installed outside the checkout', () => {
  const source = scratchDir();

  beforeAll(async () => {
    const files = (await run(root, 'git', 'ls-files', '-z')).split('\0').filter(Boolean);
    for (const file of files) if (existsSync(join(root, file))) cpSync(join(root, file), join(source, file));
    await run(source, 'git', 'init');
    await run(source, 'git', 'add', '.');
    await run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Source');
  });

  async function packed() {
    await run(source, 'npm', 'ci');
    return join(source, (await run(source, 'npm', 'pack', '--silent')).split('\n').at(-1));
  }

  async function freshClone() {
    const clone = scratchDir();
    await run(clone, 'git', 'clone', '--quiet', source, '.');
    return clone;
  }

  test.each([
    ['the path of a fresh clone', freshClone],
    ['npm pack', packed],
    ['a git URL', () => `git+file://${source}`],
  ])('from %s, it serves the client and plays a match of each game', LONG, async (_way, specifier) => {
    const project = scratchDir();
    writeFileSync(join(project, 'package.json'), '{}');
    await run(project, 'npm', 'install', await specifier());
    const { url } = await spawnArena({}, join(project, 'node_modules/.bin/shield-arena'));
    await expectPlayable(url);
    const script = `import { connect } from 'shield-arena'; console.log((await connect('${url}').server()).version)`;
    expect(await run(project, process.execPath, '--input-type=module', '-e', script)).toBe(
      await run(project, 'npx', 'shield-arena', '--version'),
    );
  });
});
