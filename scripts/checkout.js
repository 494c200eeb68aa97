// Gets a checkout ready to run. It uses nothing but Node, since it is what installs the rest.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Output goes to standard error, since a command's standard output may be data. */
function run(what, command, args, shell = false) {
  console.error(`${what}...`);
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (status !== 0) throw new Error(`${what} failed.`);
}

const modifiedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function install() {
  if (modifiedAt('node_modules/.package-lock.json') + 2000 >= modifiedAt('package-lock.json')) return;
  // Inside `npm install --global`, npm hands that command's settings down.
  const here = '--global=false --prefix .';
  run('Installing', `npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error ${here}`, [], true);
}

function buildIfChanged(name, folders, args) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const sources = [
    ...files.filter((file) => /\.\w+$/.test(file) && !file.endsWith('.yaml')),
    'package-lock.json',
    'tsconfig.json',
  ];
  const state = `${sources.length} ${Math.max(...sources.map(modifiedAt))}`;
  const stamp = join(root, 'dist', `.${name}-built`);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state) return;
  run(`Building the ${name}`, process.execPath, args);
  mkdirSync(join(root, 'dist'), { recursive: true });
  writeFileSync(stamp, state);
}

export const buildServer = () =>
  buildIfChanged('server', ['server', 'shared', 'client'], ['node_modules/typescript/bin/tsc', '--noCheck']);

export const buildWeb = () =>
  buildIfChanged(
    'client',
    ['web', 'shared', 'client'],
    ['node_modules/vite/bin/vite.js', 'build', 'web', '--logLevel', 'warn'],
  );
