import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { newStore, scratchDir, startArena } from '../support/nodes.ts';
import { run } from '../trainers/programs.ts';
import { fakeProvider, says } from './provider.ts';

test.concurrent.each([
  ['eval', /^\[START\] task=documents_ranked env=documents model=my-model$/m],
  ['packs', /^tickets: prompts, 4 rows \(2 unsafe\), from Our help desk, licence CC0$/m],
])('the commands of docs/%s.md run', async (page, expected) => {
  const [{ url }, { settings }] = await Promise.all([startArena(), fakeProvider(says('safe'))]);
  const blocks = readFileSync(join(root, `docs/${page}.md`), 'utf8').matchAll(/^```sh\n(.*?)^```$/gms);
  const script = Array.from(blocks, ([, code]) => code)
    .join('')
    .replaceAll('http://127.0.0.1:8080/v1', settings.API_BASE_URL)
    .replaceAll('http://127.0.0.1:8000', url)
    .replaceAll('--episodes 100', '--episodes 1');
  const command = `shield-arena() { "${process.execPath}" "${join(root, 'dist/server/cli/main.js')}" "$@"; }`;
  const env = { ...settings, ...newStore(), REDIS_URL: '', ARENA_TOKEN: '' };
  expect(await run('bash', ['-ec', `${command}\n${script}`], { cwd: scratchDir(), env })).toMatch(expected);
});
