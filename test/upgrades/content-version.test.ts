import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { contentVersion, contentVersionAt } from '../../server/games/content-version.ts';
import { scratchDir } from '../support/nodes.ts';

let copy;
beforeAll(() => {
  copy = scratchDir();
  // One language is enough, and quicker.
  const filter = (path) => !/data[\\/](?!de|common)\w+/.test(path);
  for (const folder of ['server/games', 'shared'])
    cpSync(join(root, folder), join(copy, folder), { recursive: true, filter });
});

async function changesVersion(name, edit) {
  const file = join(copy, name);
  const text = readFileSync(file, 'utf8');
  const before = await contentVersionAt(copy, 'prompts');
  expect(edit(text)).not.toBe(text);
  writeFileSync(file, edit(text));
  const after = await contentVersionAt(copy, 'prompts');
  writeFileSync(file, text);
  return after !== before;
}

const firstIn = (folder, ending) =>
  `${folder}/${readdirSync(join(root, folder)).find((name) => name.endsWith(ending))}`;
const DATA = firstIn('server/games/prompts/data/de', '.yaml');
const CODE = 'server/games/prompts/grade.ts';
const crlf = (text) => text.replaceAll('\n', '\r\n');

test.each([
  ['a comment in data', DATA, (text) => `# A note.\n${text}`.replace(/^(\w+:)$/m, '$1\n  # Another.')],
  ['CRLF in data', DATA, crlf],
  ['a comment in code', CODE, (text) => `/** A note. */\n${text} // Another.\n`],
  ['CRLF in code', CODE, crlf],
  ["another game's rules", 'server/games/emails/grade.ts', (text) => `${text}export const MORE = 1;\n`],
])("content_version doesn't change with %s", async (_, name, edit) => {
  expect(await changesVersion(name, edit)).toBe(false);
});

test.each([
  ['a word of data', DATA, (text) => text.replace(/^(?!\s*#)(.*) und /m, '$1 oder ')],
  ['the grader', CODE, (text) => text.replace('0.8', '0.7')],
  ['the reader of answers', firstIn('server/games/answers', '.ts'), (text) => `${text}export const MORE = 1;\n`],
  ['the list of languages', 'shared/games/common.ts', (text) => text.replace("'hi'", "'hi', 'it'")],
])('content_version changes with %s', async (_, name, edit) => {
  expect(await changesVersion(name, edit)).toBe(true);
});

test('each game has its own', async () => {
  expect(await contentVersion('prompts')).not.toBe(await contentVersion('emails'));
});
