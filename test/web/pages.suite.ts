import { beforeAll, expect, test } from 'vitest';
import { newPlayer, playOut, rightAnswer } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';
import { button, copyable, expectAccessible, inChromium, link, shows, visit } from './browser.ts';

/** What a page does on coming back to the front. */
const wake = (page) => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");

inChromium('profiles and the API explorer', () => {
  let node;
  beforeAll(async () => {
    node = await startArena();
  });

  test('a player is shared by tabs and devices, survives a lost reply, and can be deleted', async () => {
    const tab = await visit(node.url);
    const page = await tab.context().newPage();
    await page.goto(`${node.url}/me`);
    await page.getByLabel('Your name').fill('\u3164');
    await page.keyboard.press('Enter');
    await shows(page.getByRole('alert'), 'Choose a name of 1 to 40 visible characters');
    await page.getByLabel('Your name').fill('Grace');
    await page.keyboard.press('Enter');
    await shows(page.getByRole('heading', { level: 1 }), 'Grace');
    await shows(tab.getByRole('banner'), 'Grace');
    await button(page, 'Show my sign-in link').click();
    const signInLink = await copyable(page, 'Sign-in link');
    await shows(page.getByRole('main'), 'works only on this computer');
    expect(await page.getByRole('img', { name: 'QR code' }).count()).toBe(0);

    const phone = await visit(signInLink);
    await button(phone, 'Play as Grace').click();
    expect(phone.url()).toBe(`${node.url}/me`);
    await page.getByLabel('Your name').fill('Hopper');
    await page.keyboard.press('Enter');
    await shows(page.getByRole('banner'), 'Hopper');
    await wake(phone);
    await shows(phone.getByRole('banner'), 'Hopper');

    await page.route('**/api/players/me/token', (route) => route.fetch().then(() => route.abort()));
    await button(page, 'Replace the link').click();
    await button(page, 'Yes').click();
    await shows(page.getByRole('alert'), 'This device stays signed in');
    await expectAccessible(page);
    await page.reload();
    await button(page, 'Show my sign-in link').click();
    await expect.poll(() => copyable(page, 'Sign-in link')).not.toBe(signInLink);
    await wake(phone);
    await shows(phone.getByRole('main'), /This device is signed out[^]*Hopper/);
    await phone.getByLabel('Have a link').fill(await copyable(page, 'Sign-in link'));
    await phone.keyboard.press('Enter');
    await button(phone, 'Play as Hopper').click();

    await button(phone, 'Delete me').click();
    await shows(phone.getByRole('alert'), 'erased for good');
    await button(phone, 'Yes, delete me').click();
    await shows(phone.getByRole('main'), 'Your player is deleted');
    await wake(tab);
    await shows(tab.getByRole('banner'), 'no longer plays as Hopper');
  });

  test('a profile shows rating, accuracy and results', async () => {
    const players = await Promise.all(['One', 'Two'].map((name) => newPlayer(node.url, name)));
    await Promise.all(
      players.map((each) =>
        playOut(each.env('emails'), { match: 'quick' }, ({ match, round_index }) =>
          rightAnswer(node, match.match_id, round_index),
        ),
      ),
    );
    const page = await visit(`${node.url}/players/${players[0].id}`);
    await page.getByRole('img', { name: 'Rating after each rated match' }).waitFor();
    await shows(page.getByRole('main'), /\d+\/\d+ \d+%[^]*Quick match[^]*Rating 1000 → \d+/);
    await expectAccessible(page);
    await link(page, 'Quick match').click();
    await page.getByRole('list', { name: 'Podium' }).waitFor();
    await node.arena.matches.remove(page.url().split('/').at(-1));
    await page.reload();
    await shows(page.getByRole('alert'), 'the operator has deleted it');
  });

  test('the API explorer makes real calls, and carries a session from reset to step', async () => {
    const page = await visit(`${node.url}/docs`);
    await page.getByText('GET /api/leaderboard').click();
    await page.getByLabel('board', { exact: true }).fill('nonsense');
    await button(page, 'Send').click();
    expect(await copyable(page, 'Reply: 422')).toContain('VALIDATION_ERROR');
    await page.getByRole('radio', { name: 'Emails' }).check();
    await page.getByText('POST /envs/emails/reset').click();
    await button(page, 'Send').click();
    expect(await copyable(page, 'Reply: 200')).toContain('spf_record');
    const { session_id } = JSON.parse(await copyable(page, 'Reply: 200'));
    await page.getByText('POST /envs/emails/reset').click();
    await page.getByText('POST /envs/emails/step').click();
    expect(await page.getByLabel('Body').inputValue()).toContain(session_id);
    await button(page, 'Send').click();
    expect(JSON.parse(await copyable(page, 'Reply: 200'))).toMatchObject({
      session_id,
      observation: { round_index: 1 },
    });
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
    await page.getByRole('img', { name: 'QR code' }).waitFor();
  });
});
