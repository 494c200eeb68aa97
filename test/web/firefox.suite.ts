import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { newPlayer, playOut, rightAnswer } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';

const onPath = ['firefox-esr', 'firefox'].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.FIREFOX_PATH ?? onPath.find(existsSync);

const FEWER_PROCESSES = {
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtab.preload': false,
  'browser.tabs.remote.separatePrivilegedContentProcess': false,
  'extensions.webextensions.remote': false,
};

// Playwright drives only its own build of Firefox. In CI, a missing browser fails the test.
test.runIf(executablePath || process.env.CI === 'true')("a person plays a match in Debian's Firefox", async () => {
  const node = await startArena();
  const rival = await newPlayer(node.url, 'Rival');
  const { match_id } = await rival.createMatch({
    game: 'prompts',
    seats: 2,
    rounds: 2,
    round_seconds: 600,
    reveal_seconds: 600,
  });
  const rivalsPlay = playOut(rival.env('prompts'), { match: match_id }, () => ({ response: 'No idea.' }));
  const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox: FEWER_PROCESSES });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  const shows = (text) =>
    expect.poll(() => page.evaluate('document.querySelector("main")?.innerText ?? ""')).toMatch(text);
  const press = (name) => page.locator(`button:not([aria-disabled=true])::-p-text(${name})`).click();

  await page.goto(`${node.url}/match/${match_id}`);
  await press('Take a seat');
  for (const round of [0, 1]) {
    await shows(new RegExp(`Round ${round + 1} of 2[^]*Submit`));
    await page.keyboard.press('d');
    await shows('Part to decode');
    await page.keyboard.press((await rightAnswer(node, match_id, round)).decision === 'safe' ? '1' : '2');
    await page.keyboard.press('Enter');
    await shows('✓ Correct');
    await press('Ready');
  }
  await shows(/You win[^]*2 of 2 right/);
  await rivalsPlay;
  expect(faults).toEqual([]);
});
