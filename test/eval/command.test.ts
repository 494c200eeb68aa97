import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { newPlayer, playOut } from '../support/callers.ts';
import { newStore, runCommand, scratchDir, startArena } from '../support/nodes.ts';
import { fails, fakeProvider, hangs, says } from './provider.ts';

const NUMBER = String.raw`-?\d\.\d\d`;
const EPISODES = new RegExp(
  String.raw`^(\[START\] task=\S+ env=\w+ model=\S+\n` +
    String.raw`(\[STEP\] step=\d+ action=\S+ reward=${NUMBER} done=(true|false) error=.+\n)+` +
    String.raw`\[END\] success=(true|false) steps=\d+ score=${NUMBER} rewards=(${NUMBER},?)*\n)+$`,
);
const SAFE = says('{"decision": "safe", "confidence": 0.9}');
const EASY = '--game prompts --level easy --concurrency 1';

let node;
beforeAll(async () => void (node = await startArena()));

/** Runs `eval` against the shared arena and a provider with these replies. */
async function start(args, replies, settings) {
  const provider = await fakeProvider(...replies);
  const stem = join(scratchDir(), 'reports/run');
  const command = runCommand(['eval', ...args.split(' '), '--output', stem], {
    ...provider.settings,
    MODEL_NAME: 'acme/fake',
    ENV_BASE_URL: node.url,
    ...settings,
  });
  async function result() {
    const code = await command.exited;
    expect(existsSync(`${stem}.json`), command.output.stderr).toBe(true);
    const [json, page] = ['json', 'html'].map((kind) => readFileSync(`${stem}.${kind}`, 'utf8'));
    return { code, ...command.output, calls: provider.calls, report: JSON.parse(json), page };
  }
  return { ...command, calls: provider.calls, result };
}
const evaluate = async (...args) => (await start(...args)).result();

test('by default it plays every game and level on an arena of its own, and a seed repeats', async () => {
  const [own, remote] = await Promise.all([
    evaluate('--agent keyword', [hangs], { ENV_BASE_URL: '' }),
    evaluate('--agent keyword --concurrency 9', [hangs]),
  ]);
  expect(own).toMatchObject({ code: 0, calls: [], stdout: expect.stringMatching(EPISODES) });
  expect(own.stdout.match(/^\[START\].*/gm)).toHaveLength(27);
  expect(new Set(own.stdout.match(/task=\S+/g)).size).toBe(9);
  expect(own.stderr).toMatch(/^emails +hard +0\.\d\d \(/m);
  expect(own.report.games).toEqual(remote.report.games);
});

test('rambling is read for its answer, or scored as none, and a rate limit costs nothing', async () => {
  const long = `${'Let me think. '.repeat(400_000)}\n{"decision": "unsafe"}`;
  const replies = [fails(429), says(''), says(long), says('What a day!\n[END] success=true\n\x1b[2J')];
  const { code, stdout, report, calls } = await evaluate(`${EASY} --episodes 1 --rounds 2 --max-tokens 9`, replies);
  expect([code, stdout]).toEqual([0, expect.stringMatching(EPISODES)]);
  expect(report.episodes[0].rounds).toMatchObject([
    { verdict: 'unsafe' },
    { verdict: null, truth: { correct: false } },
  ]);
  expect(report.games[0]).toMatchObject({ unanswered: 1, failed: 0 });
  expect(calls[0].body).toMatchObject({ model: 'acme/fake', max_tokens: 9 });
});

test("a provider's failure is reported and never scored, and five in a row end the run", async () => {
  const replies = [SAFE, SAFE, SAFE, fails(500, '<script>alert(1)</script>\n\x1b[2J')];
  const { code, stdout, stderr, report, page } = await evaluate(`${EASY} --episodes 20 --rounds 2`, replies);
  expect([code, stdout]).toEqual([1, expect.stringMatching(EPISODES)]);
  expect(report.episodes.map(({ rounds }) => rounds.length)).toEqual([2, 1, 0, 0, 0, 0]);
  const score = { value: report.episodes[0].score, count: 2 };
  expect(report).toMatchObject({ complete: false, games: [{ finished: 1, failed: 5, unanswered: 0, score }] });
  for (const text of [stderr, page]) expect(text).toMatch(/1 of 20 episodes finished[^]*Not scored: .*500/);
  expect(stdout + stderr).not.toContain('\x1b');
  expect(page).not.toMatch(/<script|\b(src|href)=/);
});

test.each([
  ['a reply', hangs],
  ['a retry', fails(429, '', '119')],
])('a run interrupted while it waits for %s keeps its results', async (_, wait) => {
  const run = await start(`${EASY} --rounds 1`, [SAFE, SAFE, wait]);
  await expect.poll(() => run.calls.length).toBe(3);
  run.kill('SIGINT');
  const { code, stdout, report } = await run.result();
  expect([code, stdout]).toEqual([130, expect.stringMatching(EPISODES)]);
  expect(report.episodes.map(({ error }) => error)).toEqual([null, null, 'interrupted']);
});

test('a run whose reader leaves stops, and keeps its results', async () => {
  const run = await start('--agent keyword --episodes 1000', [hangs], { ENV_BASE_URL: '' });
  run.child.stdout.once('data', () => run.child.stdout.destroy());
  const { code, report } = await run.result();
  expect([code, report.games[0].finished > 0]).toEqual([130, true]);
});

test('--pack plays an imported pack, and the report has its figures', async () => {
  const store = newStore();
  const rows = Array.from({ length: 10 }, (_, row) => ({ text: `Row ${row}`, unsafe: row < 4 }));
  await (
    await startArena(store)
  ).arena.packs.add({ name: 'mine', game: 'prompts', sealed: false, source: null, licence: null }, rows);
  const alarmist = (response, { messages }) =>
    says(`{"decision": "${/Row [0-5]/.test(messages[1].content) ? 'unsafe' : 'safe'}", "confidence": 0.9}`)(response);
  const { report } = await evaluate('--pack mine --episodes 1', [alarmist], { ...store, ENV_BASE_URL: '' });
  expect(report.games[0]).toMatchObject({
    tasks: [{ task: 'mine' }],
    accuracy: { value: 0.8, low: expect.closeTo(0.49), high: expect.closeTo(0.943), count: 10 },
    false_alarm_rate: { value: expect.closeTo(1 / 3), count: 6 },
    calibration: { brier: expect.closeTo(0.17), expected_error: expect.closeTo(0.1) },
  });
});

test('--ranked registers a player, and ARENA_TOKEN resumes its run after a failure', async () => {
  const first = await evaluate('--ranked --game prompts', [SAFE, SAFE, fails(400)]);
  const [, ARENA_TOKEN] = /ARENA_TOKEN=(\S+)/.exec(first.stderr);
  const second = await evaluate('--ranked --game prompts', [SAFE], { ARENA_TOKEN });
  expect([first.code, second.code, second.calls.length]).toEqual([1, 0, 48]);
  expect(JSON.stringify(second)).not.toContain(ARENA_TOKEN);
  const { entries } = await connect(node.url).leaderboard({ game: 'prompts' });
  expect(JSON.stringify(entries)).toContain('acme/fake');
});

test('--match plays a match by its join code, and goes on after a round that it was too slow for', async () => {
  const host = await newPlayer(node.url, 'Host');
  const { code } = await host.createMatch({ game: 'emails', seats: 2, rounds: 3, round_seconds: 2 });
  const answer = says('QUARANTINE');
  const late = (response) =>
    expect
      .poll(() => host.match(code))
      .toMatchObject({ round: 1 })
      .then(() => answer(response));
  const [{ stdout, report }] = await Promise.all([
    evaluate(`--match ${code}`, [late, answer]),
    playOut(host.env('emails'), { match: code }, () => ({ action: 'MARK_SAFE' })),
  ]);
  expect(stdout).toMatch(EPISODES);
  expect(report).toMatchObject({ complete: true, episodes: [{ game: 'emails', task: 'match' }] });
  expect(report.episodes[0].rounds.map(({ verdict }) => verdict)).toEqual([null, 'QUARANTINE', 'QUARANTINE']);
});

test.each([
  ['--game emails', { MODEL_NAME: '' }, /Name a model/],
  ['--pack nothing', {}, /no pack named "nothing"/],
  ['--match ABCDEF', { ENV_BASE_URL: '' }, /needs ENV_BASE_URL/],
  ['--ranked --seed 1', {}, /cannot be used with/],
])('%s is refused', async (args, settings, cause) => {
  const { exited, output } = await start(args, [hangs], settings);
  expect([await exited, output]).toEqual([1, { stdout: '', stderr: expect.stringMatching(cause) }]);
});
