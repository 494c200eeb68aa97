import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { afterEach, describe, expect, inject } from 'vitest';
import { atEnd } from '../support/nodes.ts';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

/** The number key of each verdict. */
export const KEYS = { safe: 1, unsafe: 2, MARK_SAFE: 1, MOVE_TO_SPAM: 2, QUARANTINE: 3, BLOCK_DOMAIN: 4 };

/** Drawing animations takes time, so only the tests that give this see them. */
export const ANIMATED = { reducedMotion: 'no-preference' };

export const inChromium = describe.skipIf(!inject('chromium'));

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Chromium draws its address bar's menus in a process for each window, which costs more than most tests do. */
const UNSEEN_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];
/** Our list replaces Playwright's, so it repeats those that bear on these tests. */
const UNWANTED_FEATURES = [
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'MediaRouter',
  'Translate',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
];

let launched;
const contexts = [];
const faults = [];

async function launch() {
  // Names under .test are plain-HTTP origins that aren't localhost, as on an office network.
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'];
  args.push(`--disable-features=${[...UNSEEN_FEATURES, ...UNWANTED_FEATURES]}`);
  const browser = await chromium.launch({ executablePath: inject('chromium'), args });
  atEnd(() => browser.close());
  return browser;
}

/**
 * A page in a browser of its own. Its test fails if the page throws, breaks its Content-Security-Policy, opens a
 * dialog, or calls any host but its own and `hosts`.
 */
export async function visit(url, { prepare, hosts = [], ...options } = {}) {
  const context = await (
    await (launched ??= launch())
  ).newContext({ viewport: DESKTOP, reducedMotion: 'reduce', ...options });
  contexts.push(context);
  const page = await context.newPage();
  const allowed = [new URL(url).host, ...hosts];
  const checkHost = (call) => allowed.includes(new URL(call.url()).host) || faults.push(`Called ${call.url()}`);
  page.setDefaultTimeout(60_000);
  page.on('request', checkHost).on('websocket', checkHost);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('dialog', (dialog) => {
    faults.push(`Dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  await prepare?.(page);
  await page.goto(url);
  return page;
}

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});

export const button = (page, name) => page.getByRole('button', { name });
export const link = (page, name) => page.getByRole('link', { name });
export const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Waits for the text to be there. */
export const shows = (locator, text) => expect.poll(() => locator.allInnerTexts().then(String)).toMatch(text);

/** The text of the item that is open for an answer. */
export async function openItem(page) {
  await button(page, 'Submit').waitFor();
  return region(page, 'Item').innerText();
}

/** Chooses the verdict with this number, and submits it. */
export async function answer(page, number) {
  await button(page, 'Submit').waitFor();
  await page.keyboard.press(`${number}`);
  await page.keyboard.press('Enter');
}

/** Presses Enter for a button that ignores it at first, in case of a double tap. */
export async function pressEnterFor(page, name) {
  await page.getByRole('button', { name, disabled: false }).waitFor();
  await page.keyboard.press('Enter');
}

export const copyable = (page, name) => page.getByRole('group', { name, exact: true }).locator('pre').textContent();

export async function downloadCsv(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'CSV').click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Opens a page as a player who was registered through the API. */
export const visitAs = (player, url, options) =>
  visit(url, {
    ...options,
    async prepare(page) {
      const login = JSON.stringify({ token: player.token, me: await player.me() });
      await page.addInitScript((text) => (localStorage['shield-arena:player'] ??= text), login);
      await options?.prepare?.(page);
    },
  });

/** Presses Tab until the focus is on `target`. */
export async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === element.ownerDocument.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}.`);
}

/** As the page stands: no violation that axe can find, light on a desktop or dark on a phone, and no sideways scrolling. */
export async function expectAccessible(page) {
  const before = page.viewportSize();
  await page.evaluate(`if (!window.axe) { ${AXE}\n}`);
  for (const [colorScheme, viewport] of [
    ['light', DESKTOP],
    ['dark', PHONE],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { violations } = await page.evaluate(
      'axe.run({ resultTypes: ["violations"], selectors: false }).then(({ violations }) => ({ violations }))',
    );
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
  }
  await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
  await page.setViewportSize(before);
}

export const addPack = (node, name, game, rows) =>
  node.arena.packs.add({ name, game, source: null, licence: null, sealed: false }, rows);
