import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { scratchDir, startArena } from '../support/nodes.ts';
import { run } from './programs.ts';

const read = (path) => readFileSync(join(root, path), 'utf8');

/** `console` blocks install things, and aren't run. A block that names a file is an excerpt of it. */
const snippetsOf = (page) =>
  Array.from(read(page).matchAll(/^```(sh|js|python)(?: (\S+))?\n(.*?)^```$/gms), ([, language, file, code]) => ({
    language,
    file,
    code,
  }));

const STRICT_SHELL = 'set -e; curl() { command curl --fail-with-body "$@"; }';

const RUNNERS = {
  sh: (blocks) => [run('bash', ['-c', [STRICT_SHELL, ...blocks].join('\n')], { cwd: scratchDir() })],
  js: (blocks) => blocks.map((code) => run(process.execPath, ['--input-type=module', '-e', code])),
  // One process for the page, since importing openenv is slow. Each block has its own names.
  python: (blocks) => [
    run(inject('python'), ['-c', 'import sys\nfor block in sys.argv[1:]: exec(block, {})', ...blocks]),
  ],
};

/** What a page's snippets must print, if more than a number. */
const PRINTS = { 'docs/challenges.md': /^.*invitee,.*status,.*$[^]*Apprentice.*,finished,20,/m };

describe.each([
  'README.md',
  ...[
    'openenv',
    'mcp',
    'python',
    'clients',
    'migrating',
    'challenges',
    'ladder',
    'live',
    'games/errands',
    'games/attacks',
  ].map((name) => `docs/${name}.md`),
])('%s', (page) => {
  const snippets = snippetsOf(page);

  for (const { file, code } of snippets.filter(({ file }) => file))
    test(`quotes ${file} as it is`, () => expect(read(file)).toContain(code));

  for (const language of new Set(snippets.map(({ language }) => language))) {
    test.skipIf(language === 'python' && !inject('python'))(`its ${language} snippets run`, async () => {
      const { host } = new URL((await startArena()).url);
      const blocks = snippets
        .filter((snippet) => snippet.language === language && !snippet.file)
        .map(({ code }) => code.replaceAll('127.0.0.1:8000', host));
      for (const output of await Promise.all(RUNNERS[language](blocks))) {
        expect(output).toMatch(PRINTS[page] ?? /\d/);
        // JSON-RPC and batches report their errors in a 200.
        expect(output).not.toMatch(/"error":\{|"type":"error"|^undefined$/m);
      }
    });
  }
});
