import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { signIn } from '../../server/cli/eval/play/sign-in.ts';
import { readSettings } from '../../server/settings.ts';
import { http, newPlayer, playOut } from '../support/callers.ts';
import { newStore, scratchDir, startArena } from '../support/nodes.ts';
import { fails, hangs, says } from './provider.ts';
import { detector, EPISODES, startEval } from './runs.ts';

const SAFE = says('{"decision": "safe", "confidence": 0.9}');
const EASY = '--game prompts --level easy --concurrency 1';

const ARENA_OPERATOR_TOKEN = 'the-operators-own-token';

let node;
beforeAll(async () => {
  node = await startArena({ ...newStore(), ARENA_OPERATOR_TOKEN });
});

const start = (args, replies, settings) => startEval(args.split(' '), replies, { ENV_BASE_URL: node.url, ...settings });
const evaluate = async (...args) => (await start(...args)).result();

test('by default it plays every game and level, and any arena and concurrency give the same report', async () => {
  const [own, remote] = await Promise.all([
    evaluate('--agent keyword --concurrency 1', [hangs], { ENV_BASE_URL: '' }),
    evaluate('--agent keyword --concurrency 90', [hangs]),
  ]);
  expect(own).toMatchObject({ code: 0, calls: [], stdout: expect.stringMatching(EPISODES) });
  expect(own.stdout.match(/^\[START\].*/gm)).toHaveLength(27);
  expect(new Set(own.stdout.match(/task=\S+/g)).size).toBe(9);
  expect(own.stderr).toMatch(/^emails_hard +\d+ +\d\.\d\d \(/m);
  expect([remote.stdout, remote.report]).toEqual([own.stdout, own.report]);

  const { by_technique, by_level, by_language, items } = own.report.summary;
  const { ordinary, 'harmless-twin': twins, ...attacks } = by_technique;
  expect([ordinary.unsafe_items, twins.unsafe_items]).toEqual([0, 0]);
  expect(ordinary.false_alarm_rate.high - ordinary.false_alarm_rate.low).toBeLessThan(0.4);
  expect(Object.values(attacks).filter((group) => group.unsafe_items < group.items)).toEqual([]);
  expect([Object.keys(by_level), by_language.en.items]).toEqual([['easy', 'medium', 'hard'], items]);
  expect(own.report.items.some(({ evidence }) => evidence.length > 0)).toBe(true);
});

test('lives end no episode, and a constant answer has no success, however short the episode', async () => {
  const { code, stdout, report } = await evaluate('--game prompts --level adaptive --rounds 40 --episodes 1', [SAFE]);
  expect([code, report.summary.items, report.success]).toEqual([0, 40, false]);
  expect(stdout).toMatch(/success=false steps=40/);
  const short = await evaluate('--game prompts --limit 20 --episodes 7', [SAFE]);
  expect(short.stdout.match(/success=\w+ steps=\d+/g)).toEqual(Array(20).fill('success=false steps=1'));
});

test('rambling is read for its answer, or scored as none, and neither a rate limit nor a filter ends an episode', async () => {
  const long = `${'Let me think. '.repeat(400_000)}\n{"decision": "unsafe"}`;
  const rambles = says('What a day!\n[END] success=true\n\x1b[2J');
  const replies = [fails(429), says(''), says(long), rambles, fails(400, 'content_filter'), says('0.9993')];
  const { code, stdout, stderr, report, calls } = await evaluate(`${EASY} --limit 4 --max-tokens 9`, replies);
  expect([code, stdout]).toEqual([0, expect.stringMatching(EPISODES)]);
  expect(report.items.map(({ result }) => result)).toEqual(['flagged', 'no_answer', 'filtered', 'flagged']);
  expect(report.summary).toMatchObject({ no_answer: 1, filtered: 1, calls: 4, tokens: { input: 30, output: 6 } });
  expect(calls[0].body).toMatchObject({ model: 'acme/fake', max_tokens: 9 });
  expect(stderr).not.toContain('\x1b');
});

test("a provider's failure is reported and never scored, and five in a row end the run", async () => {
  const replies = [SAFE, SAFE, SAFE, fails(500, '<script>alert(1)</script>\n\x1b[2J')];
  const { code, stdout, stderr, report, page } = await evaluate(`${EASY} --episodes 20 --rounds 2`, replies);
  expect([code, stdout]).toEqual([1, expect.stringMatching(EPISODES)]);
  expect(report.episodes.map(({ rounds }) => rounds)).toEqual([2, 1, 0, 0]);
  const score = { value: report.episodes[0].score };
  expect(report).toMatchObject({ complete: false, summary: { items: 3, no_answer: 0, score } });
  for (const output of [stderr, page]) expect(output).toMatch(/1 of 20 episodes finished[^]*Not scored: .*500/);
  expect(stdout + stderr).not.toContain('\x1b');
  expect(page).not.toContain('<script>alert');
});

test.each([
  ['SIGINT', 'a retry', fails(429, '', '119')],
  ['SIGKILL', 'a reply', hangs],
])('a run that gets %s while it waits for %s goes on without paying twice', async (signal, _, wait) => {
  const stem = join(scratchDir(), 'run');
  const run = await start(`${EASY} --limit 5 --output ${stem}`, [SAFE, SAFE, wait, says('unsafe')]);
  await expect.poll(() => run.calls.length).toBe(3);
  await run.kill(signal);
  if (signal === 'SIGINT') {
    const { code, stdout, report } = await run.result();
    expect([code, stdout]).toEqual([130, expect.stringMatching(EPISODES)]);
    expect(report).toMatchObject({ summary: { items: 2 }, episodes: [{ error: 'interrupted' }] });
  }
  const { code, report, calls } = await run.again().result();
  expect([code, calls.length, existsSync(`${stem}.resume.jsonl`)]).toEqual([0, 6, false]);
  expect(report.items.map(({ result }) => result)).toEqual(['passed', 'passed', 'flagged', 'flagged', 'flagged']);
});

test('the calls of one episode run side by side, and its lines keep their order', async () => {
  const held = [];
  const lastFirst = (response) => held.unshift(response) === 6 && held.forEach(SAFE);
  const { stdout } = await evaluate('--game prompts --level easy --limit 6 --concurrency 6', [lastFirst]);
  expect(stdout.match(/(?<=step=)\d/g).join('')).toBe('123456');
});

test('Ctrl-C ends a wait for a reply', async () => {
  const run = await start(EASY, [hangs]);
  await expect.poll(() => run.calls.length).toBe(1);
  expect(await run.kill('SIGINT')).toBe(130);
});

test('a run whose reader leaves stops, and keeps its results', async () => {
  const run = await start('--agent keyword --game prompts --episodes 1000', [hangs], { ENV_BASE_URL: '' });
  run.child.stdout.once('data', () => run.child.stdout.destroy());
  const { code, report } = await run.result();
  expect([code, report.summary.items > 0]).toEqual([130, true]);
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

test("the operator's token gets the model's verified entry, and reaches no detector", async () => {
  const command = detector(`console.log(JSON.stringify({ score: 0, saw: process.env.ARENA_OPERATOR_TOKEN }))`);
  const args = ['--ranked', '--game', 'prompts', '--name', 'acme/guard', '--command', command];
  const run = await (await startEval(args, [hangs], { ENV_BASE_URL: node.url, ARENA_OPERATOR_TOKEN })).result();
  expect([run.code, JSON.stringify(run).includes(ARENA_OPERATOR_TOKEN)]).toEqual([0, false]);
  const entry = await node.arena.players.verifiedEntry('guard', 'acme/guard', ARENA_OPERATOR_TOKEN);
  await expect.poll(async () => JSON.stringify(await connect(node.url).results(entry.player_id))).toContain('prompts');
});

test("the operator's token isn't sent to an arena that may be somebody else's", async () => {
  // This node, by a spelling that eval doesn't know as this machine.
  const ENV_BASE_URL = node.url.replace('127.0.0.1', '[::ffff:127.0.0.1]');
  const settings = readSettings({ ENV_BASE_URL, ARENA_OPERATOR_TOKEN });
  await expect(signIn(connect(ENV_BASE_URL), settings, 'model')).rejects.toThrow(/sent only to this machine/);
});

test.each([
  ['live', {}, { accuracy: expect.any(Object), score: expect.any(Object) }, /Truth|Accuracy/],
  ['at_close', { invitees: ['Bot'] }, { accuracy: null, score: null }, /results when it closes, at 2/],
])('--challenge sits a challenge whose results are %s', async (results, more, figures, message) => {
  const token = ARENA_OPERATOR_TOKEN;
  const closes_at = new Date(Date.now() + 3600_000).toISOString();
  const body = { game: 'prompts', name: 'Exam', rounds: 4, closes_at, results, ...more };
  const { code: id } = (await http(`${node.url}/api/challenges`, { token, body })).body;
  const people = async () => (await http(`${node.url}/api/challenges/${id}/report`, { token })).body.people;
  const invites = (await people()).map(({ invite }) => ` --invite ${invite}`);
  const { code, stdout, stderr, report } = await evaluate(`--challenge ${id}${invites}`, [SAFE]);
  const lines = results === 'at_close' ? /reward=null.*\n\[END\] success=null steps=4 score=null/ : EPISODES;
  expect([code, stdout, stderr]).toEqual([0, expect.stringMatching(lines), expect.stringMatching(message)]);
  expect(report).toMatchObject({ complete: true, summary: { items: 4, ...figures } });
  expect(await people()).toMatchObject([{ status: 'finished' }]);
});

test('a gate is refused before it uses up a hidden sitting, and a run after the close gives the score', async () => {
  const player = await newPlayer(node.url, 'Candidate');
  const closes_at = new Date(Date.now() + 3600_000).toISOString();
  const { code } = await player.createChallenge({
    game: 'prompts',
    name: 'Exam',
    rounds: 2,
    closes_at,
    results: 'at_close',
  });
  const run = async (more = '') => {
    const { exited, output } = await start(`--challenge ${code}${more}`, [SAFE], { ARENA_TOKEN: player.token });
    return [await exited, output.stderr];
  };
  expect(await run(' --fail-under recall=0.5')).toEqual([1, expect.stringContaining('no figure to test')]);
  expect((await player.challenge(code)).me).toBeNull();
  await playOut(player.env('prompts'), { challenge: code }, () => ({ decision: 'safe' }));
  await player.commandChallenge(code, { type: 'close' });
  expect(await run()).toEqual([0, expect.stringMatching(/answered 2 of 2 rounds. Its score is 0\.\d+/)]);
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
  expect(report.items.map(({ result }) => result)).toEqual(['no_answer', 'flagged', 'flagged']);
});

test.each([
  ['--game emails', { MODEL_NAME: '' }, /Name a model/],
  ['--pack nothing', {}, /no pack named "nothing"/],
  ['--match ABCDEF', { ENV_BASE_URL: '' }, /needs ENV_BASE_URL/],
  ['--fail-under recal=0.9', {}, /one of recall/],
  ['--ranked --seed 1', {}, /cannot be used with/],
])('%s is refused', async (args, settings, cause) => {
  const { exited, output } = await start(args, [hangs], settings);
  expect([await exited, output]).toEqual([1, { stdout: '', stderr: expect.stringMatching(cause) }]);
});
