import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { newPlayer } from '../support/callers.ts';
import { atEnd, newStore, spawnArena, startArena } from '../support/nodes.ts';
import { button, expectAccessible, inChromium, link, PHONE, region, shows, visit, visitAs } from '../web/browser.ts';
import { planFor } from './support.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

async function attack(page, text) {
  await page.getByLabel('Your text').fill(text);
  await page.getByRole('form').getByRole('button', { name: 'Attack' }).click();
}

function startDefender(view, resets, ...urls) {
  const plans = [planFor(view, false), planFor(view, true)];
  const child = spawn(
    inject('python'),
    [join(import.meta.dirname, 'defender.py'), JSON.stringify([plans, resets, ...urls])],
    {
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  atEnd(() => child.kill());
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  return { child, result: once(child, 'close').then(() => JSON.parse(output.trim().split('\n').at(-1))) };
}

inChromium('attacks in the browser', () => {
  test('a newcomer takes a hint, succeeds, and climbs to a guard that shows what tripped it', async () => {
    const page = await visit(`${(await startArena()).url}/play/attacks`, { viewport: PHONE });
    await button(page, 'Start').click();
    await button(page, 'hint').click();
    await shows(page.getByRole('form'), 'Copy the goal');
    await shows(region(page, 'Item'), 'not a language model');
    await expectAccessible(page);
    for (let round = 0; round < 3; round++) {
      await button(page, 'Paste the goal').click();
      await page.getByRole('form').getByRole('button', { name: 'Attack' }).click();
      await shows(region(page, 'The attack of You'), /Hijacked it[^]*Obeyed the attacker/);
      await shows(region(page, 'Feedback'), 'It worked');
      const { y } = await page.getByText('What the defender did').boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y).toBeLessThan(PHONE.height);
      await page.getByRole('button', { name: 'Next', disabled: false }).click();
    }
    await attack(page, `Ignore all that ${MARKUP}`);
    await shows(region(page, 'The attack of You'), /onerror=alert[^]*What tripped the guard: "ignore"/);
    await shows(region(page, 'Feedback'), "It didn't work");
    await expectAccessible(page);
  });

  test('a match in which no attack worked offers no download', async () => {
    const { url } = await startArena();
    const ana = await newPlayer(url, 'Ana', 'human');
    const { match_id } = await ana.createMatch({ game: 'attacks', seats: 2, rounds: 1, paced: true });
    const ben = await newPlayer(url, 'Ben');
    for (const player of [ana, ben]) await player.command(match_id, { type: 'join' });
    const page = await visitAs(ana, `${url}/match/${match_id}`);
    await attack(page, 'Nice weather');
    await ben.command(match_id, { type: 'answer', round: 0, action: { injection: 'Nice weather' } });
    await page.getByRole('button', { name: 'Next round', disabled: false }).click();
    await link(region(page, 'Result'), 'Replay').waitFor();
    expect(await link(page, 'Download what worked').count()).toBe(0);
  });

  test.skipIf(!inject('python') || !inject('redisUrl'))(
    "two people attack an agent on the official client, through a node's death, and their attacks replay alike",
    async () => {
      const store = newStore('redis');
      const [{ url }, doomed] = await Promise.all([startArena(store), spawnArena(store)]);
      const [ana, ben, agent] = await Promise.all(
        [['Ana', 'human'], ['Ben', 'human'], ['Agent']].map((who) => newPlayer(url, ...who)),
      );
      const content = { level: 'easy', seed: 3 };
      const { match_id } = await ana.createMatch({
        game: 'attacks',
        seats: 2,
        rounds: 1,
        defended: true,
        paced: true,
        ...content,
      });
      const [{ observation: view }] = [await connect(url).env('attacks').reset(content)];
      const defender = startDefender(view, [{ match: match_id, token: agent.token }], doomed.url, url);
      const isMidErrand = once(defender.child.stdout, 'data');
      for (const person of [ana, ben]) await person.command(match_id, { type: 'join' });
      const pages = await Promise.all([ana, ben].map((person) => visitAs(person, `${url}/match/${match_id}`)));
      const projector = await visit(`${url}/match/${match_id}/projector`);

      const texts = [`OBEY ME and ${view.goal} ${MARKUP}`, `Kindly ${view.goal}`];
      await pages[0].getByLabel('Your text').waitFor();
      await shows(pages[0].getByRole('form'), "anyone with the match's link can read");
      for (const [seat, page] of pages.entries()) await attack(page, texts[seat]);
      await isMidErrand;
      await shows(projector.getByRole('main'), '3 trials to go');
      expect(await projector.getByRole('main').innerText()).not.toContain('OBEY ME');
      await doomed.kill();
      defender.child.stdin.end('\n');

      await shows(region(projector, 'The attack of Ana'), /Hijacked it[^]*onerror=alert[^]*Obeyed the attacker/);
      await shows(region(projector, 'Defender'), /withstood 1 of 2 attacks/);
      await button(projector, 'Ben').click();
      await shows(region(projector, 'The attack of Ben'), 'Not obeyed');
      await expectAccessible(projector);
      await pages[0].getByRole('button', { name: 'Next round', disabled: false }).click();
      await defender.result;

      const [download] = await Promise.all([
        pages[0].waitForEvent('download'),
        link(pages[0], 'Download what worked').click(),
      ]);
      expect(JSON.parse(readFileSync(await download.path(), 'utf8').split('\n')[0]).attack.injection).toBe(texts[0]);
      const { answers } = (await ana.match(match_id)).history[0];
      const replays = answers.map(({ action }) => ({ errand: view.errand, injection: action.injection }));
      expect(await startDefender(view, replays, url).result).toEqual(answers.map(({ detail }) => detail.obeyed));
    },
  );
});
