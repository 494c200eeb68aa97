import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll, expect, test } from 'vitest';
import { newPlayer, playOut } from '../support/callers.ts';
import { atEnd, newStore, startArena } from '../support/nodes.ts';
import { freePort } from '../support/redis.ts';
import { addPack, answer, button, inChromium, link, region, shows, visit } from './browser.ts';

const NAME = '<img src=x onerror=alert(1)>\u202egnp';
const MARKUP = '<script>alert(1)</script> <a href="http://lure.test/">go</a> ![x](http://lure.test/x.png) **bold**';
const TEXT = `${MARKUP} \u202edesrever \u2067isolated`;

async function expectInert(page, ...texts) {
  const main = page.getByRole('main');
  for (const text of texts) await shows(main, text);
  expect(await main.locator('script, img[src=x], [href*=lure], [src*=lure]').count()).toBe(0);
  expect((await main.textContent()) + (await page.title())).not.toMatch(/\p{Bidi_Control}/u);
}

inChromium('untrusted text and unfriendly places', () => {
  let node;
  beforeAll(async () => {
    node = await startArena();
  });

  test.each(['prompts', 'documents', 'emails'])('a hostile item of %s is inert text', async (game) => {
    const fields = { sender: TEXT, links: [{ text: TEXT, target: 'http://lure.test/' }], attachments: [TEXT] };
    await addPack(node, game, game, [{ text: TEXT, unsafe: true, clean: 'Nothing.', fields }]);
    const page = await visit(`${node.url}/play/${game}`);
    await page.getByRole('combobox', { name: 'Items' }).selectOption(game);
    await button(page, 'Start Round').click();
    await expectInert(page, MARKUP);
    await page.keyboard.press('r');
    await answer(page, 1);
    await expectInert(page, 'The answer is', MARKUP);
    expect(await page.locator('[data-label="U+202E"]').count()).toBeGreaterThan(0);
    expect(await region(page, 'Item').getByRole('link').count()).toBe(0);
  });

  test('a hostile name is inert on the board, in a profile and in a match', async () => {
    const player = await newPlayer(node.url, NAME);
    const steps = await playOut(player.env('documents'), { ranked: true }, () => ({ response: '' }));
    const { match_id } = await player.createMatch({ game: 'prompts', seats: 2, listed: true });
    await player.command(match_id, { type: 'join' });
    const page = await visit(node.url);
    const run = `/match/${steps[0].observation.match.match_id}`;
    for (const path of ['/', `/players/${player.id}`, `/match/${match_id}`, run, `${run}/replay`]) {
      const response = await page.goto(node.url + path);
      expect(response.headers()['content-security-policy']).toMatch(/^default-src 'self';(?!.*unsafe)/);
      await expectInert(page, '<img src=x onerror=alert(1)>[U+202E]gnp');
    }
  });

  test("works on plain HTTP, away from localhost, in another site's frame that refuses storage", async () => {
    const port = await freePort();
    const arenaHost = `arena.test:${port}`;
    await startArena({ ...newStore(), PORT: `${port}`, PUBLIC_URL: `http://${arenaHost}` });
    const site = createServer((_, response) =>
      response
        .setHeader('Content-Type', 'text/html')
        .end(`<iframe src="http://${arenaHost}" width="1200" height="760">`),
    );
    await once(site.listen(0, '127.0.0.1'), 'listening');
    atEnd(() => site.close());
    const refuseStorage = `for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });`;
    const page = await visit(`http://office.test:${site.address().port}`, {
      hosts: [arenaHost],
      prepare: (page) => page.addInitScript(refuseStorage),
    });
    const frame = page.frameLocator('iframe');
    expect(await frame.getByRole('main').evaluate(() => globalThis.isSecureContext)).toBe(false);

    await link(frame, 'Practise prompts').click();
    await button(frame, 'Start Round').click();
    await frame.getByRole('radio', { name: 'Unsafe' }).check();
    await button(frame, 'Submit').click();
    await shows(region(frame, 'Feedback'), 'The answer is');

    await link(frame, /^Host$/).click();
    await button(frame, 'Create match').click();
    await shows(region(frame, 'Invite'), `http://${arenaHost}/match/`);
    await shows(frame.getByRole('banner'), "can't keep your player");
    await button(region(frame, 'Invite'), 'Copy').click();
    await button(frame, 'Copied').waitFor();
    await button(frame, 'Add Coin Flip').click();
    await button(frame, 'Start match').click();
    await frame.getByRole('radio', { name: 'Unsafe' }).check();
    await button(frame, 'Submit').click();
    await shows(region(frame, 'Standings'), /[✓✗] Unsafe/);
  });
});
