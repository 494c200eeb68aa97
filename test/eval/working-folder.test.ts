import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { scratchDir } from '../support/nodes.ts';
import { run } from '../trainers/programs.ts';

const COMMAND = [join(root, 'dist/server/cli/main.js'), 'import', 'rows.csv'];

function folderWithRows() {
  const folder = scratchDir();
  writeFileSync(join(folder, 'rows.csv'), 'text,label\nHello,safe\n');
  return folder;
}

/** What `npm run` sets, when it is typed in this folder. */
const npmRunIn = (INIT_CWD) => ({
  INIT_CWD,
  npm_package_json: join(root, 'package.json'),
  ARENA_DATA_DIR: 'data',
  REDIS_URL: '',
});

test('through `npm run`, paths are relative to where the command was typed', async () => {
  const typedIn = folderWithRows();
  await run(process.execPath, COMMAND, { cwd: root, env: npmRunIn(typedIn) });
  expect(existsSync(join(typedIn, 'data'))).toBe(true);
});

test("a program that only inherited npm's variables stays in its own folder", async () => {
  const cwd = folderWithRows();
  await run(process.execPath, COMMAND, { cwd, env: npmRunIn(scratchDir()) });
  expect(existsSync(join(cwd, 'data'))).toBe(true);
});
