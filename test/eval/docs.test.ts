import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { newStore, scratchDir, startArena } from '../support/nodes.ts';
import { run } from '../trainers/programs.ts';
import { fakeProvider, says } from './provider.ts';

// The later commands of packs.md need the reader's own files and addresses.
test.concurrent.each([
  ['eval', /^Only B is right$[^]*^\[START\] task=prompts_ranked env=prompts model=my-model$/m, Infinity],
  ['packs', /^tickets: prompts, 4 rows \(2 unsafe\), from Our help desk, licence CC0$/m, 2],
])('the commands of docs/%s.md run', async (page, expected, blockCount) => {
  const [{ url }, { settings }] = await Promise.all([startArena(), fakeProvider(says('safe'))]);
  const text = readFileSync(join(root, `docs/${page}.md`), 'utf8');
  const cwd = scratchDir();
  for (const [, name, content] of text.matchAll(/^```\w+ (\S+)\n(.*?)^```$/gms))
    writeFileSync(join(cwd, name), content);
  const blocks = text.matchAll(/^```sh\n(.*?)^```$/gms);
  const script = Array.from(blocks, ([, code]) => code)
    .slice(0, blockCount)
    .join('')
    .replaceAll('http://127.0.0.1:8080/v1', settings.API_BASE_URL)
    .replaceAll('http://127.0.0.1:8000', url)
    .replaceAll(/--limit \d+/g, '--limit 9 --game prompts');
  const command = `shield-arena() { "${process.execPath}" "${join(root, 'dist/server/cli/main.js')}" "$@"; }`;
  const env = { ...settings, ...newStore(), REDIS_URL: '', ARENA_TOKEN: '' };
  expect(await run('bash', ['-ec', `${command}\n${script}`], { cwd, env })).toMatch(expected);
});
