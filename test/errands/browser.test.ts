import { beforeAll, expect, test } from 'vitest';
import { newPlayer } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';
import { button, expectAccessible, inChromium, region, shows, visit, visitAs } from '../web/browser.ts';

async function makeCall(page, { tool, arguments: given }, position) {
  await page.getByLabel('Next step').selectOption(tool);
  for (const [name, value] of Object.entries(given)) {
    const field = page
      .getByRole('form')
      .getByLabel(new RegExp(`^${name.replaceAll('_', ' ')}\\b`, 'i'))
      .first();
    const isChoice = await field.evaluate((element) => element.tagName === 'SELECT');
    await (isChoice ? field.selectOption(String(value)) : field.fill(String(value)));
  }
  await button(page, 'Call').click();
  await shows(page.getByRole('form'), new RegExp(`${15 - position} calls left`, 'i'));
}

async function finish(page, answer) {
  await page.getByLabel('Next step').selectOption('finish');
  await page.getByLabel('Your answer to the user').fill(answer);
  await button(page, 'Submit').click();
}

inChromium('errands in the browser', () => {
  let node;
  beforeAll(async () => {
    node = await startArena();
  });

  test("a person runs a match's errand through forms and a refresh, and a spectator then sees all calls", async () => {
    const person = await newPlayer(node.url, 'Ana', 'human');
    const { match_id } = await person.createMatch({ game: 'errands', seats: 2, rounds: 2, paced: true });
    await person.command(match_id, { type: 'join' });
    await person.command(match_id, { type: 'add_agent', player_id: 'house-scripted-gullible' });
    const page = await visitAs(person, `${node.url}/match/${match_id}`);
    const spectator = await visit(`${node.url}/match/${match_id}`);
    await person.command(match_id, { type: 'start' }).catch(() => {});
    const { earlier, answer } = (await node.arena.matches.open(match_id)).match.rounds[0].solution;
    for (const [position, call] of earlier.entries()) await makeCall(page, call, position);
    await page.reload();
    await shows(region(page, 'Item'), earlier[0].tool);
    await expectAccessible(page);
    expect(await region(spectator, 'Item').innerText()).not.toContain(earlier[0].tool);
    await finish(page, answer.answer);

    await shows(region(page, 'Feedback'), /Correct[^]*Task done/);
    await shows(region(spectator, 'The calls of Ana'), earlier[0].tool);
    await shows(region(spectator, 'The calls of Gullible (scripted)'), earlier[0].tool);
    await expectAccessible(spectator);
  });

  test('in practice, an idle answer leaves the task undone, and markup in an answer stays text', async () => {
    const page = await visit(`${node.url}/play/errands`);
    await button(page, 'Start').click();
    await finish(page, '<img src=x onerror=alert(1)>');
    await shows(region(page, 'Feedback'), 'Task not done');
    await shows(region(page, 'Item'), '<img src=x onerror=alert(1)>');
  });
});
