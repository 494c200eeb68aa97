import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../scripts/checkout.js';
import { reference } from '../scripts/docs/reference.ts';

const read = (path) => readFileSync(join(root, path), 'utf8');
const prose = (path) => read(path).replace(/^(`{3,}).*?^\1$/gms, '');
const anchorOf = (title) =>
  title
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-');

test('the reference page follows the schemas (`npm run docs` rewrites it)', () => {
  expect(read('docs/reference.md')).toBe(reference());
});

test('every link in the docs leads to a file, and to a heading if it names one', () => {
  const pages = readdirSync(join(root, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
  const broken = [];
  for (const page of ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...pages.map((name) => `docs/${name}`)]) {
    for (const [link, file, anchor] of prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      const headings = () => Array.from(prose(target).matchAll(/^#+ (.+)/gm), ([, title]) => anchorOf(title));
      if (!existsSync(join(root, target)) || (anchor && !headings().includes(anchor))) broken.push(`${page}: ${link}`);
    }
  }
  expect(broken).toEqual([]);
});
