import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { newPlayer, playOut, rightAnswer } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';
import {
  ANIMATED,
  answer,
  button,
  downloadCsv,
  expectAccessible,
  inChromium,
  KEYS,
  link,
  openItem,
  PHONE,
  region,
  shows,
  visit,
  visitAs,
} from './browser.ts';

inChromium('matches', () => {
  let node;
  beforeAll(async () => {
    node = await startArena();
  });

  test('a first-time visitor cancels one search, and plays an agent after one click', async () => {
    const page = await visit(node.url);
    const queued = page.waitForRequest('**/api/matches/quick');
    await link(page, 'Play prompts').click();
    await queued;
    await link(page, 'Cancel').click();
    await link(page, 'Play emails').click();
    await button(page, 'Submit').waitFor();
    await shows(region(page, 'Standings'), 'house');
    await shows(page.getByRole('main'), 'Take your time');
    await answer(page, 1);
    await shows(region(page, 'Feedback'), 'The answer is');
    await page.goBack();
    await link(page, 'Return').waitFor();
    expect(await region(page, 'Playing now').innerText()).not.toContain('Prompts');
    await link(page, 'Return').click();
    await shows(page.getByRole('main'), /Quick match[^]*Round \d+ of/);
  });

  test('two browsers and an OpenEnv agent play the same items, with a spectator, a debrief and a replay', async () => {
    const host = await visit(`${node.url}/host`);
    await host.getByLabel('Rounds').fill('2');
    await host.getByLabel('Seconds a round').fill('600');
    await host.getByLabel('Keep each answer up').check();
    await expectAccessible(host);
    await button(host, 'Create match').click();
    const code = await region(host, 'Invite').locator('.code').innerText();
    const id = host.url().split('/').at(-1);
    await shows(region(host, 'Invite'), `${node.url}/match/${id}`);
    await button(host, 'Add Coin Flip').click();
    await button(host, 'Remove Coin Flip').click();
    await button(host, 'Yes, remove').click();
    await expectAccessible(host);

    const guest = await visit(node.url, { viewport: PHONE });
    await guest.getByLabel('Join code').fill(code.toLowerCase());
    await guest.keyboard.press('Enter');
    await guest.getByLabel('Your name').fill('=HYPERLINK("x")');
    await button(guest, 'Take a seat').click();
    const spectator = await visit(`${node.url}/match/${id}/projector`, ANIMATED);
    const agent = await newPlayer(node.url, 'Robo');
    const right = async (round) => KEYS[(await rightAnswer(node, id, round)).decision];
    const agentSteps = playOut(agent.env('prompts'), { match: code }, ({ round_index }) =>
      round_index === 0 ? rightAnswer(node, id, 0) : { response: 'No idea.' },
    );
    await shows(host.getByRole('main'), '3 of 16 seats taken');
    await button(host, 'Start match').click();

    const items = [];
    for (const round of [0, 1]) {
      items.push(await openItem(host));
      expect(await openItem(guest)).toBe(items[round]);
      await answer(host, await right(round));
      await shows(spectator.getByRole('main'), '2 of 3 have answered');
      await shows(region(spectator, 'Standings'), /HYPERLINK[^○●]*○ Reading/);
      expect(await region(spectator, 'Item').innerText()).toBe(items[round]);
      expect(await spectator.getByRole('main').innerText()).not.toMatch(/The answer is|[✓✗] (Safe|Unsafe)|Submit/);
      await answer(guest, 3 - (await right(round)));
      await shows(region(host, 'Feedback'), '✓ Correct');
      await shows(region(guest, 'Feedback'), '✗ Not quite');
      await shows(region(spectator, 'Feedback'), 'The answer is');
      if (round === 0) await expectAccessible(host);
      await button(host, 'Next round').click();
    }

    const seen = (await agentSteps).slice(0, 2).map(({ observation }) => observation.prompt_text);
    expect(seen).toEqual((await agent.match(id)).history.map(({ view }) => view.prompt_text));
    await shows(region(host, 'Result'), /You win[^]*Didn't count\. Only quick matches are rated/);
    await shows(spectator.getByRole('list', { name: 'Podium' }), /Robo[^]*HYPERLINK/);
    await shows(host.locator('summary').first(), /Item 2: .* 2 of 3 missed it/);
    await expectAccessible(host);
    const rows = (await downloadCsv(host)).trim().split('\n');
    expect(rows[0]).toBe('"place","name","kind","model","points","correct","round_1","round_2"');
    expect(rows[3]).toBe(`3,"'=HYPERLINK(""x"")","human",,0.2,0,0.1,0.1`);

    await link(spectator, 'Replay').click();
    await shows(spectator.getByRole('main'), '2 of 3 got it right');
    await spectator.keyboard.press('ArrowRight');
    await spectator.reload();
    await shows(spectator.getByRole('main'), /Round 2 of 2[^]*1 of 3 got it right/);
    expect(await region(spectator, 'Item').innerText()).toBe(items[1]);
    await expectAccessible(spectator);

    await button(guest, 'Rematch').click();
    await button(host, 'Join the rematch').click();
    await shows(guest.getByRole('main'), '2 of 16 seats taken');
    await guest.goBack();
    await button(guest, 'Join the rematch').waitFor();
    const { rematch_id } = await agent.match(id);
    await button(host, 'Start match').click();
    for (let round = 0; round < items.length; round++) {
      await button(host, 'Close the round now').click();
      await button(host, 'Next round').click();
    }
    await shows(host.getByRole('main'), 'Check the deal');
    expect(await link(guest, 'See how the rematch ended').getAttribute('href')).toBe(`/match/${rematch_id}`);

    await host.goBack();
    await link(host, 'Play these items').click();
    await host.getByLabel('Seats').fill('2');
    await button(host, 'Create match').click();
    await button(host, 'Add Keyword Spotter').click();
    expect(await openItem(host)).toBe(items[0]);
  });

  test('a host runs a room with a latecomer, whose points agree in the results, the CSV and the replay', async () => {
    const [hana, silent] = await Promise.all(['Hana', 'Silent'].map((name) => newPlayer(node.url, name, 'human')));
    const settings = { game: 'emails', seats: 4, rounds: 3, round_seconds: 600, reveal_seconds: 600 };
    const { match_id, code } = await hana.createMatch(settings);
    for (const player of [hana, silent]) await player.command(match_id, { type: 'join' });
    await hana.command(match_id, { type: 'start' });
    const url = `${node.url}/match/${match_id}`;
    const [host, removed] = await Promise.all([visitAs(hana, `${url}/projector`), visitAs(silent, url)]);
    await shows(host.getByRole('main'), new RegExp(`the room waits for your answer too[^]*${code}`));
    await expectAccessible(host);
    await button(host, 'Close the round now').click();
    await shows(region(removed, 'Feedback'), 'No answer');

    const late = await visit(url, { viewport: PHONE });
    const { y, height } = await button(late, 'Take a seat').boundingBox();
    expect(y + height).toBeLessThan(PHONE.height);
    await late.getByLabel('Your name').fill('Late');
    await button(late, 'Take a seat').click();
    await shows(region(host, 'Standings'), 'Late');
    await link(host, 'Leave projector view').click();
    await host.getByText('Remove a player').click();
    await button(host, 'Remove Silent').click();
    await button(host, 'Yes, remove').click();
    await shows(removed.getByRole('alert'), 'The host removed you');
    await button(host, 'Pause the clock').click();
    await shows(late.getByRole('main'), 'Paused');
    await button(host, 'Resume the clock').click();

    const getReady = () => Promise.all([host, late].map((page) => button(page, 'Ready').click()));
    for (const round of [1, 2]) {
      await getReady();
      await button(host, 'Submit').waitFor();
      const key = KEYS[(await rightAnswer(node, match_id, round)).action];
      await answer(host, key);
      await shows(host.getByRole('main'), /Your answer is in[^]*1 of 2 have answered/);
      await answer(late, key);
    }
    await getReady();

    const { points } = (await hana.match(match_id)).standings.find(({ name }) => name === 'Late');
    const lateHas = new RegExp(`Late\\s+(you\\s+)?${points.toFixed(2)}`);
    await shows(region(late, 'Standings'), lateHas);
    expect(await late.evaluate('scrollY')).toBe(0);
    await shows(late.getByRole('list', { name: 'Podium' }), /Tied on[^]*=1/);
    const row = parse(await downloadCsv(host), { bom: true, columns: true, cast: true }).find(
      ({ name }) => name === 'Late',
    );
    expect(row.points).toBe(points);
    expect(row.round_1 + row.round_2 + row.round_3).toBeCloseTo(points, 4);
    await late.goto(`${url}/replay?round=3`);
    await shows(region(late, 'Standings'), lateHas);
  });
});
