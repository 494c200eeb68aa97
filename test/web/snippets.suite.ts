import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { root } from '../../scripts/checkout.js';
import { FULL_SIZE, LONG } from '../operations/size.ts';
import { scratchDir, startArena } from '../support/nodes.ts';
import { button, copyable, expectAccessible, inChromium, visit } from './browser.ts';

const shell = async (cwd, commands) => (await promisify(execFile)('sh', ['-ec', commands], { cwd })).stdout;

/** A real install downloads every dependency, so it takes FULL_SIZE. Otherwise the tests' own copies are linked in. */
const LINK_INSTALLED = {
  Python: (folder) => symlinkSync(dirname(dirname(inject('python'))), join(folder, '.venv')),
  TypeScript(folder) {
    mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
    symlinkSync(root, join(folder, 'node_modules/shield-arena'));
    symlinkSync(join(root, 'node_modules/.bin/tsx'), join(folder, 'node_modules/.bin/tsx'));
  },
};

inChromium('the snippets at /connect', () => {
  const workspace = scratchDir();
  let node;
  beforeAll(async () => {
    node = await startArena();
    if (FULL_SIZE) await promisify(execFile)('git', ['clone', '--quiet', root, join(workspace, 'shield-arena')]);
  });

  test.for(['Python', 'TypeScript', 'curl'])('%s plays a ranked run as shown', LONG, async (language, { skip }) => {
    skip(language === 'Python' && !inject('python'));
    const page = await visit(`${node.url}/connect?game=documents`);
    await page.getByLabel("Agent's name").fill(`${language} agent`);
    await button(page, 'Make a token').click();
    const token = await copyable(page, 'Token');
    await page.reload();
    expect(await copyable(page, 'Token')).toBe(token);
    await page.getByRole('radio', { name: 'Ranked run' }).check();
    await page.getByRole('radio', { name: language }).check();
    if (language === 'TypeScript') await expectAccessible(page);

    const folder = join(workspace, language);
    mkdirSync(folder);
    const hasInstall = language in LINK_INSTALLED;
    if (hasInstall && FULL_SIZE) await shell(folder, await copyable(page, 'Install'));
    else if (hasInstall) LINK_INSTALLED[language](folder);
    const saveAs = await page.getByText('Save as').innerText();
    writeFileSync(join(folder, saveAs.replace('Save as ', '')), await copyable(page, saveAs));

    expect(await shell(folder, await copyable(page, 'Run'))).toMatch(/score.*0\.\d+/);
    const agent = connect(node.url, { token });
    expect((await agent.profile((await agent.me()).player_id)).total_results).toBe(1);
  });
});
