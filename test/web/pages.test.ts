import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { root } from '../../scripts/checkout.js';
import { newPlayer, playOut } from '../support/callers.ts';
import { scratchDir, startArena } from '../support/nodes.ts';
import { button, expectAccessible, inChromium, link, shows, visit } from './browser.ts';

const run = async (command, args, cwd = scratchDir()) => (await promisify(execFile)(command, args, { cwd })).stdout;
const copyable = (page, name) => page.getByRole('group', { name }).locator('pre').textContent();

inChromium('profiles, agents and the API explorer', () => {
  let node;
  beforeAll(async () => void (node = await startArena()));

  test('a player renames, and carries their identity to another device', async () => {
    const page = await visit(`${node.url}/me`);
    await page.getByLabel('Your name').fill('Grace');
    await page.keyboard.press('Enter');
    await shows(page.getByRole('heading', { level: 1 }), 'Grace');
    await shows(page.getByRole('main'), 'Nothing played yet');
    await button(page, 'Show my sign-in link').click();
    const signInLink = await copyable(page, 'Sign-in link');

    const phone = await visit(signInLink);
    await button(phone, 'Play as Grace').click();
    await shows(phone.getByRole('banner'), 'Grace');
    expect(phone.url()).toBe(`${node.url}/me`);

    await button(page, 'Replace the link').click();
    await button(page, 'Yes').click();
    await expect.poll(() => copyable(page, 'Sign-in link')).not.toBe(signInLink);
    await expectAccessible(page);
    await phone.goto(node.url);
    await shows(phone.getByRole('banner'), 'Profile');
  });

  test('a profile shows rating, accuracy and results', async () => {
    const players = await Promise.all(['One', 'Two'].map((name) => newPlayer(node.url, name)));
    await Promise.all(
      players.map((each) => playOut(each.env('emails'), { match: 'quick' }, () => ({ action: 'MARK_SAFE' }))),
    );
    const page = await visit(`${node.url}/players/${players[0].id}`);
    await page.getByRole('img', { name: 'Rating after each rated match' }).waitFor();
    await shows(page.getByRole('main'), /\d+\/\d+ \d+%[^]*Rated quick match[^]*Rating 1000 → \d+/);
    await expectAccessible(page);
    await link(page, 'Rated quick match').click();
    await page.getByRole('list', { name: 'Podium' }).waitFor();
  });

  async function snippet(language) {
    const page = await visit(`${node.url}/connect?game=documents`);
    await page.getByLabel("Agent's name").fill(`${language} agent`);
    await button(page, 'Make a token').click();
    const token = await copyable(page, 'Token');
    await page.getByRole('radio', { name: language }).check();
    const agent = connect(node.url, { token });
    const results = async () => (await agent.profile((await agent.me()).player_id)).total_results;
    return { page, results, code: await copyable(page, 'snippet') };
  }

  test('the curl snippet plays a round as it is', async () => {
    const { page, code } = await snippet('curl');
    expect(await run('sh', ['-ec', code])).toMatch(/"round_index":0.*"mode":"run".*"round_index":1/);
    await expectAccessible(page);
  });

  test('the TypeScript snippet plays a ranked run as it is', async () => {
    const { code, results } = await snippet('TypeScript');
    const folder = scratchDir();
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(root, join(folder, 'node_modules/shield-arena'));
    writeFileSync(join(folder, 'agent.mts'), code);
    expect(await run(join(root, 'node_modules/.bin/tsx'), ['agent.mts'], folder)).toMatch(/^score .*0\.\d+/);
    expect(await results()).toBe(1);
  });

  test.skipIf(!inject('python'))('the Python snippet plays a ranked run as it is', async () => {
    const { code, results } = await snippet('Python');
    expect(await run(inject('python'), ['-c', code])).toMatch(/^score 0\.\d+/);
    expect(await results()).toBe(1);
  });

  test('the API explorer makes real calls', async () => {
    const page = await visit(`${node.url}/docs`);
    await page.getByText('GET /api/leaderboard').click();
    await page.getByLabel('board', { exact: true }).fill('nonsense');
    await button(page, 'Send').click();
    expect(await copyable(page, 'Reply: 422')).toContain('VALIDATION_ERROR');
    await page.getByRole('radio', { name: 'Emails' }).check();
    await page.getByText('POST /envs/emails/reset').click();
    await button(page, 'Send').click();
    expect(await copyable(page, 'Reply: 200')).toContain('spf_record');
    await expectAccessible(page);
  });

  test('a page says when it is loading, when it failed and what is missing', async () => {
    const asked = [];
    const page = await visit(`${node.url}/host`, {
      prepare: (page) => page.route('**/api/packs', (route) => void asked.push(route)),
    });
    await shows(page.getByRole('main'), /Host a match[^]*Loading…/);
    await expect.poll(() => asked.length).toBe(1);
    await asked[0].abort();
    await shows(page.getByRole('alert'), "Can't reach the arena");
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await button(page, 'Create match').waitFor();

    const missing = { '/match/NOSUCH': 'no match', '/players/nobody': 'no player', '/play/chess': 'no page' };
    for (const [path, message] of Object.entries(missing)) {
      await page.goto(node.url + path);
      await shows(page.getByRole('main'), message);
    }
    await page.goto(`${node.url}/envs/emails/web`);
    await shows(page.getByRole('main'), 'Would you deliver this mail?');
  });

  test("invitations use the public address, and data that won't last is flagged", async () => {
    const hosted = await startArena();
    Object.assign(hosted.info, { public_url: 'https://arena.example', ephemeral: true });
    const page = await visit(`${hosted.url}/host`);
    await shows(page.getByRole('banner'), "won't outlive");
    await button(page, 'Create match').click();
    expect(await copyable(page, 'Invite link')).toMatch(/^https:\/\/arena\.example\/match\/./);
  });
});
