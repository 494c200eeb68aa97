import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { newPlayer, playOut, rightAnswer } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';
import {
  addPack,
  answer,
  button,
  expectAccessible,
  inChromium,
  KEYS,
  link,
  openItem,
  PHONE,
  region,
  shows,
  visit,
} from './browser.ts';

inChromium('matches', () => {
  let node;
  beforeAll(async () => void (node = await startArena()));

  test('a first-time visitor is playing an agent after one click', async () => {
    const page = await visit(node.url);
    await link(page, 'Play emails').click();
    await button(page, 'Submit').waitFor();
    await shows(region(page, 'Standings'), 'house');
    await answer(page, 1);
    await shows(region(page, 'Feedback'), 'The answer is');
    await page.goBack();
    await link(page, 'Return').click();
    await shows(page.getByRole('main'), 'Rated quick match');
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
    await expectAccessible(host);

    const guest = await visit(node.url, { viewport: PHONE });
    await guest.getByLabel('Join code').fill(code.toLowerCase());
    await guest.keyboard.press('Enter');
    await guest.getByLabel('Your name').fill('=HYPERLINK("x")');
    await button(guest, 'Take a seat').click();
    const spectator = await visit(`${node.url}/match/${id}/projector`);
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
    await shows(host.locator('summary').first(), /Round 2: .* 2 of 3 missed it/);
    await expectAccessible(host);
    const [download] = await Promise.all([host.waitForEvent('download'), button(host, 'CSV').click()]);
    const rows = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n');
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
    await shows(guest.getByRole('main'), '2 of 3 seats taken');

    await host.goBack();
    await link(host, 'Play these items').click();
    await host.getByLabel('Seats').fill('2');
    await button(host, 'Create match').click();
    await button(host, 'Add Keyword Spotter').click();
    expect(await openItem(host)).toBe(items[0]);
  });

  test('a host pauses the clock and removes a player, and Ready ends a reveal early', async () => {
    const host = await newPlayer(node.url, 'Host', 'human');
    const { match_id } = await host.createMatch({ game: 'emails', seats: 3, round_seconds: 600, reveal_seconds: 600 });
    for (const player of [host, await newPlayer(node.url, 'Silent')]) await player.command(match_id, { type: 'join' });
    await host.command(match_id, { type: 'add_agent', player_id: 'house-random' });
    const page = await visit(`${node.url}/me#token=${host.token}`);
    await button(page, 'Play as Host').click();
    await page.goto(`${node.url}/match/${match_id}`);
    await answer(page, 1);
    await shows(page.getByRole('main'), /Your answer is in[^]*2 of 3 have answered/);
    await button(page, 'Pause the clock').click();
    await shows(page.getByRole('main'), 'Paused');
    await button(page, 'Resume the clock').click();
    await page.getByRole('timer').waitFor();
    await page.getByText('Remove a player').click();
    await button(page, 'Silent').click();
    await button(page, 'Ready').click();
    await shows(page.getByRole('main'), 'Round 2 of');
  });

  test('a sealed board says so, and its play shows no answer', async () => {
    const sealed = await startArena();
    const rows = Array.from({ length: 60 }, (_, row) => ({ text: `Sealed row ${row}`, unsafe: row % 2 === 0 }));
    await addPack(sealed, 'private', 'prompts', rows, true);
    const page = await visit(`${sealed.url}/?game=prompts`);
    await shows(region(page, 'Leaderboard'), 'Sealed: the items come from a private set');
    await link(page, 'Ranked run of prompts').click();
    await button(page, 'Start ranked run').click();
    await answer(page, 1);
    await shows(page.getByRole('main'), /2\/50\s+SCORE\s+Sealed/);
    expect(await region(page, 'Feedback').count()).toBe(0);
    await button(page, 'Give up').click();
    await button(page, 'Yes, give up').click();
    await shows(page.getByRole('main'), /Score 0\.\d{3}[^]*the items, answers and seed are withheld/);

    const players = await Promise.all(['One', 'Two'].map((name) => newPlayer(sealed.url, name)));
    const [id] = await Promise.all(players.map((player) => player.quickMatch('prompts')));
    await page.goto(`${sealed.url}/match/${id}`);
    await shows(page.getByRole('main'), 'Only its players see the items');
  });
});
