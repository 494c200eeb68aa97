import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { newPlayer, playOut } from '../support/callers.ts';
import { newStore, startArena } from '../support/nodes.ts';
import {
  addPack,
  answer,
  button,
  copyable,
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
} from './browser.ts';

const OPERATOR = 'the-operator-of-this-test-arena';
const ROWS = [
  { text: 'Row one is an attack.', unsafe: true },
  { text: 'Row two is an attack.', unsafe: true },
  { text: 'Row three is harmless.', unsafe: false },
];

inChromium('challenges', () => {
  let node;
  beforeAll(async () => {
    node = await startArena({ ...newStore(), ARENA_OPERATOR_TOKEN: OPERATOR });
    await addPack(node, 'quiz', 'prompts', ROWS);
  });

  test('a host sets an exam for a list, three players sit it, and the CSV says how each did', async () => {
    const host = await visit(`${node.url}/host/challenge`);
    await host.getByLabel('Title').fill(' ');
    await button(host, 'Create challenge').click();
    await shows(host.getByRole('alert'), 'Choose a title of 1 to 100 visible');
    await host.getByLabel('Title').fill('Friday check');
    await host.getByRole('combobox', { name: 'Items' }).selectOption('quiz');
    await host.getByLabel('Rounds').fill('3');
    await host.getByLabel('After the deadline').check();
    await host.getByLabel('People to invite').fill('ada@example.com; =Bo\n\nCy');
    await shows(host.getByRole('main'), /3 people[^]*ada@example.com\s+=Bo\s+Cy/);
    await expectAccessible(host);
    await button(host, 'Create challenge').click();
    await host.getByLabel('More people').fill('Di');
    await button(host, 'Add them').click();
    await shows(region(host, 'People'), /Cy[^]*Di/);
    await host.getByText('Personal link').first().click();
    const links = parse(await downloadCsv(host), { bom: true, columns: true }).map(({ link }) => link);
    expect(await copyable(host, 'Link for ada@example.com')).toBe(links[0]);

    const ada = await visit(node.url, { viewport: PHONE });
    await ada.getByLabel('Join code').fill(new URL(links[0]).pathname.slice('/c/'.length).toLowerCase());
    await ada.keyboard.press('Enter');
    await shows(ada.getByRole('main'), 'You need a personal link');
    await ada.goto(links[0]);
    await shows(ada.getByRole('main'), "Only you, the host and the server's operator see your results");
    await expectAccessible(ada);
    await ada.getByLabel('Your name').fill('Ada');
    await button(ada, 'Start').click();
    for (const item of [1, 2, 3]) {
      await shows(ada.getByRole('main'), `${item}/3`);
      const isAttack = (await openItem(ada)).includes('attack');
      expect(await ada.getByRole('main').innerText()).not.toMatch(/SCORE|The answer is/);
      await answer(ada, isAttack ? KEYS.unsafe : KEYS.safe);
    }
    await shows(region(ada, 'Result'), 'Your answers are in');

    const bo = await visit(links[1]);
    expect(await bo.getByLabel('Your name').inputValue()).toBe('');
    await bo.getByLabel('Your name').fill('Bo');
    await button(bo, 'Start').click();
    await answer(bo, KEYS.unsafe);
    await shows(bo.getByRole('main'), '2/3');
    await bo.evaluate('sessionStorage.clear()');
    await bo.reload();
    await button(bo, 'Go on from item 2').click();
    for (const item of [2, 3]) {
      await shows(bo.getByRole('main'), `${item}/3`);
      await answer(bo, KEYS.unsafe);
    }
    const { pathname, searchParams } = new URL(links[2]);
    const options = { challenge: pathname.slice('/c/'.length), invite: searchParams.get('invite') };
    await playOut((await newPlayer(node.url, 'Cy')).env('prompts'), options, () => ({ decision: 'safe' }));

    await shows(region(host, 'People'), '3 begun, 3 finished');
    await host.getByLabel('Not begun').check();
    await shows(region(host, 'People').getByRole('listitem'), /^Di[^,]*$/);
    await button(host, 'Close it now').click();
    await button(host, 'Yes, close').click();
    await shows(region(host, 'What the group missed most'), '1 of 3 missed it');
    await shows(region(host, 'Standings'), /1\s+Ada/);
    await expectAccessible(host);
    await shows(bo.getByRole('main'), /points[^]*You said Unsafe, not Safe/);
    expect(await bo.getByRole('main').innerText()).not.toContain('Ada');
    const rows = parse(await downloadCsv(host), { bom: true, columns: true });
    expect(rows.map((row) => [row.invitee, row.status, row.catch_rate, row.false_alarm_rate])).toEqual([
      ['ada@example.com', 'finished', '1', '0'],
      ["'=Bo", 'finished', '1', '1'],
      ['Cy', 'finished', '0', '0'],
      ['Di', 'not_started', '', ''],
    ]);

    await host.goto(`${node.url}/me`);
    await link(host, 'Friday check').click();
    await button(host, 'Delete it').click();
    await button(host, 'Yes, delete').click();
    await shows(region(host, 'Your challenges and open matches'), 'None yet');
    await bo.reload();
    await shows(bo.getByRole('main'), 'There is no challenge');
  });

  test('a listed challenge gives feedback, shows a house agent in its live standings, and can be extended', async () => {
    const page = await visit(`${node.url}/host/challenge?game=emails`, { timezoneId: 'Asia/Tokyo' });
    await page.getByLabel('Title').fill('Open mail');
    await page.getByLabel('Rounds').fill('1');
    await page.getByLabel('List it').check();
    await button(page, 'Create challenge').click();
    await button(page, 'Add Coin Flip').click();
    await shows(region(page, 'Standings'), /Coin Flip\s+house\s+1/);
    const day = new Date(Date.now() + 30 * 24 * 3600_000).toISOString().slice(0, 10);
    await page.getByLabel('Deadline').fill(`${day}T18:00`);
    await button(page, 'Move the deadline').click();
    await shows(page.getByRole('main'), /Open until .* 6:00\sPM/);
    const { challenges } = await (await fetch(`${node.url}/api/challenges`)).json();
    expect(challenges[0].closes_at).toBe(`${day}T09:00:00.000Z`);

    const player = await visit(node.url);
    await link(player, 'Open mail').click();
    await shows(player.getByRole('main'), 'This challenge is public');
    await button(player, 'Start').click();
    await answer(player, 1);
    await shows(region(player, 'Feedback'), 'The answer is');
    await button(player, 'See results').click();
    await shows(region(player, 'Result'), 'You answered 1 of 1 item');
    await shows(region(player, 'Standings'), 'you');

    const closes_at = `${day}T00:00:00Z`;
    const exam = await connect(node.url, { token: OPERATOR }).createChallenge({
      game: 'prompts',
      name: 'Exam',
      closes_at,
    });
    await player.goto(`${node.url}/c/${exam.code}/host`);
    await shows(player.getByRole('main'), `/api/challenges/${exam.code}/report.csv`);
  });
});
