import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../scripts/checkout.js';

/** Runs a program to its end, with the Python package on its path. It gives its output, or throws with it. */
export async function run(program, args, { cwd = root, env } = {}) {
  const options = { cwd, env: { ...process.env, PYTHONPATH: join(root, 'python/src'), ...env } };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.stdout}\n${error.stderr}`, { cause: error });
  });
  return stdout;
}
