import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/checkout.js';

const succeeds = (command, ...args) => spawnSync(command, args, { stdio: ['ignore', 2, 2] }).status === 0;

/** A virtual environment with these requirements, made on first use. Undefined if it can't be made. */
export function providePython(name, requirements) {
  const folder = join(root, '.cache', name);
  const python = join(folder, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  const stamp = join(folder, 'requirements');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === requirements.join(' ')) return python;
  console.error(`Installing ${requirements.join(' ')} in .cache/${name}...`);
  if (!['python3', 'python'].some((command) => succeeds(command, '-m', 'venv', folder))) return undefined;
  if (!succeeds(python, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--upgrade', ...requirements))
    return undefined;
  writeFileSync(stamp, requirements.join(' '));
  return python;
}
