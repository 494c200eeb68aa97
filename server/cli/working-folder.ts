import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { packagePath } from '../package.ts';

/**
 * Loads `.env`, and makes paths relative to where the user typed the command. `npm run` moves to the checkout first,
 * so this moves back. The checkout's `.env` and data still apply, wherever the command was typed.
 */
export async function enterWorkingFolder(): Promise<void> {
  const { env } = process;
  const checkout = packagePath();
  // Other packages' scripts, and whatever they start, inherit INIT_CWD too.
  const isOurScript = env.npm_package_json === packagePath('package.json') && process.cwd() === checkout;
  const typedIn = isOurScript && env.INIT_CWD !== checkout ? env.INIT_CWD : undefined;
  if (typedIn && env.ARENA_DATA_DIR) env.ARENA_DATA_DIR = resolve(typedIn, env.ARENA_DATA_DIR);
  if (existsSync('.env')) process.loadEnvFile();
  if (!typedIn) return;
  env.ARENA_DATA_DIR = (await import('../settings.ts')).readSettings().ARENA_DATA_DIR;
  process.chdir(typedIn);
}
