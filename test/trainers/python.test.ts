import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { root } from '../../scripts/checkout.js';
import { startArena } from '../support/nodes.ts';
import { run } from './programs.ts';

const python = (args, env) => run(inject('python'), ['-m', ...args], { cwd: join(root, 'python'), env });
const FOLDERS = ['.', '../test/trainers'];

describe.skipIf(!inject('python'))('Python', () => {
  test("the package and OpenEnv's own clients and validators pass against a real server", async () => {
    const { url } = await startArena();
    const report = await python(['pytest', '-q', '--tb=short', '-c', 'pyproject.toml', ...FOLDERS], { ARENA_URL: url });
    expect(report).toMatch(/^\d+ passed/m);
  });

  test('ruff and mypy find nothing', async () => {
    const files = ['--config', 'pyproject.toml', ...FOLDERS];
    expect(await python(['ruff', 'check', ...files])).toContain('All checks passed');
    expect(await python(['ruff', 'format', '--check', ...files])).toContain('already formatted');
    expect(await python(['mypy'])).toContain('Success');
  });
});
