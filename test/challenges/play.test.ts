import { parse } from 'csv-parse/sync';
import { beforeAll, expect, inject, test } from 'vitest';
import { challengeReportSchema, challengeViewSchema } from '../../shared/challenges.ts';
import { http, newPlayer, openSocket, playOut } from '../support/callers.ts';
import { newStore, onBothStores, startArena } from '../support/nodes.ts';
import { backUp, restoreInto } from '../support/stores.ts';
import { challengesAt, inSeconds, OPERATOR, policyOf } from './helpers.ts';

const safe = () => ({ decision: 'safe' });
const textsOf = (steps) => steps.slice(0, -1).map(({ observation }) => observation.prompt_text);

onBothStores('a challenge', (kind) => {
  let node, api;
  beforeAll(async () => {
    node = await startArena({ ...newStore(kind), ARENA_OPERATOR_TOKEN: OPERATOR });
    api = challengesAt(node);
  });
  const players = (...names) => Promise.all(names.map((name) => newPlayer(node.url, name)));
  const sit = (player, options, isRight) =>
    playOut(player.env('prompts'), { token: player.token, ...options }, policyOf(node, player, isRight));

  test('deals everybody the same items in an order of their own, and ranks them live', async () => {
    const [host, right, wrong] = await players('Host', 'Right', 'Wrong');
    const { challenge_id: id, code } = await api.create(host.token, { rounds: 12, listed: true });
    const viewer = await openSocket(`${node.url}/live`);
    viewer.send({ type: 'watch_challenge', challenge_id: code });
    const [good, bad] = [
      await sit(right, { challenge: code.toLowerCase() }, true),
      await sit(wrong, { challenge: id }, false),
    ];
    expect(textsOf(good)).not.toEqual(textsOf(bad));
    expect(textsOf(good).sort()).toEqual(textsOf(bad).sort());
    expect(good[1]).toMatchObject({
      reward: 0.8,
      observation: { review: { correct: true, parts: { decision: 0.8 } } },
    });

    const standings = [
      { player_id: right.id, name: 'Right', points: 9.6, place: 1 },
      { player_id: wrong.id, name: 'Wrong', points: 1.2, place: 2 },
    ];
    expect(challengeViewSchema.parse(await api.get(id))).toMatchObject({
      status: 'open',
      finished: 2,
      standings,
      me: null,
    });
    expect(await api.get(id, wrong.token, '?offset=1&limit=1')).toMatchObject({
      standings: [standings[1]],
      me: { place: 2 },
    });
    await expect.poll(() => JSON.parse(viewer.frames.at(-1))).toMatchObject({ type: 'challenge', standings });
    expect((await api.listed()).map(({ challenge_id }) => challenge_id)).toContain(id);

    const report = challengeReportSchema.parse(await api.get(id, host.token, '/report'));
    expect(report.people).toMatchObject([
      { status: 'finished', catch_rate: 1, false_alarm_rate: 0 },
      { status: 'finished', catch_rate: 0, false_alarm_rate: 1 },
    ]);
    expect(report.items).toMatchObject(Array(10).fill({ seen: 2, wrong: 1 }));
    expect(report.techniques.reduce((sum, { seen }) => sum + seen, 0)).toBe(24);
    expect((await api.get(id, right.token, '/report')).reason).toBe('NOT_HOST');
    expect((await api.get(id, wrong.token, '/review')).rounds.map(({ view }) => view.prompt_text)).toEqual(
      textsOf(bad),
    );
  });

  test('gives a player one sitting, which a reset resumes and a second tab or a resend never answers twice', async () => {
    const [host, player] = await players('Host', 'Player');
    const { challenge_id: challenge } = await api.create(host.token);
    const options = { challenge, token: player.token };
    const [one, two] = [await openSocket(`${node.url}/ws`), await openSocket(`${node.url}/ws`)];
    await one.ask('reset', options);
    await two.ask('reset', options);
    const step = { decision: 'safe', metadata: { round_index: 0 } };
    const first = (await one.ask('step', step)).data;
    expect((await one.ask('step', step)).data.observation).toMatchObject({
      round_index: 1,
      review: first.observation.review,
    });
    expect((await two.ask('step', { decision: 'unsafe' })).data.observation).toMatchObject({
      round_index: 1,
      challenge: { counted: false },
    });
    expect((await two.ask('reset', options)).data.observation.prompt_text).toBe(first.observation.prompt_text);
    await playOut(player.env('prompts'), options, safe);
    expect((await one.ask('reset', options)).data).toMatchObject({ done: true, observation: { round_index: 4 } });
  });

  test("that is unlisted shows a player's results only to them and the host", async () => {
    const [host, ada, bo] = await players('Host', 'Ada', 'Bo');
    const { challenge_id: id } = await api.create(host.token);
    await Promise.all([sit(ada, { challenge: id }, true), sit(bo, { challenge: id }, false)]);
    const namesFor = async (token) => (await api.get(id, token)).standings.map(({ name }) => name);
    expect(await Promise.all([host.token, bo.token, undefined].map(namesFor))).toEqual([['Ada', 'Bo'], ['Bo'], []]);
    expect((await api.get(id, bo.token)).me).toEqual({ answered: 4, points: 0.4, place: null });
    const viewer = await openSocket(`${node.url}/live`);
    await viewer.ask('hello');
    viewer.send({ type: 'watch_challenge', challenge_id: id });
    expect((await viewer.next()).standings).toEqual([]);
    expect(await ada.profile(ada.id)).toMatchObject({ total_results: 0, boards: [], accuracy: {} });
    expect(JSON.stringify(await api.listed())).not.toContain(id);
    for (const { token } of [host, ada])
      expect((await http(`${node.url}/api/players/me/challenges`, { token })).body.challenges).toMatchObject([
        { challenge_id: id },
      ]);
  });

  test('with a list admits only its personal links, which carry a sitting to another device', async () => {
    const [host, phone, laptop, stranger] = await players('Host', '=Phone()', 'Laptop', 'Stranger');
    const invitees = ['ada@corp.example', '', ' ADA@corp.example ', '+Bo, "the" second'];
    const { challenge_id: challenge } = await api.create(host.token, { invitees });
    await api.command(challenge, host.token, 'invite', { invitees: ['Cy', 'ada@corp.example'] });
    const { people } = await api.get(challenge, host.token, '/report');
    expect(people.map(({ invitee }) => invitee)).toEqual(['ada@corp.example', '+Bo, "the" second', 'Cy']);
    for (const invite of [undefined, '0-abc', people[0].invite.replace('0-', '1-'), '9'])
      await expect(sit(stranger, { challenge, invite }, true)).rejects.toMatchObject({ reason: 'NOT_INVITED' });

    const env = phone.env('prompts');
    await env.reset({ challenge, token: phone.token, invite: people[0].invite });
    await env.step(safe());
    expect(parse(await api.csv(challenge, host.token), { columns: true, bom: true })).toMatchObject([
      {
        name: "'=Phone()",
        status: 'started',
        answered: '1',
        link: expect.stringContaining(`?invite=${people[0].invite}`),
      },
      { invitee: `'+Bo, "the" second`, status: 'not_started', points: '' },
      { invitee: 'Cy' },
    ]);
    expect(await sit(laptop, { challenge, invite: people[0].invite }, true)).toHaveLength(4);
    await expect(env.step(safe())).rejects.toMatchObject({ reason: 'NO_SEAT' });
    await env.close();
    expect(await api.get(challenge, host.token, '/report?status=not_started')).toMatchObject({
      total: 2,
      started: 1,
      finished: 1,
    });
  });

  test('opens and closes on time, and its host can extend, close and delete it', async () => {
    const [host, player] = await players('Host', 'Player');
    const later = await api.create(host.token, { opens_at: inSeconds(600) });
    expect((await api.get(later.code)).status).toBe('upcoming');
    await expect(sit(player, { challenge: later.code }, true)).rejects.toMatchObject({ reason: 'CHALLENGE_NOT_OPEN' });
    for (const closes_at of [inSeconds(-1), '2031-01-01', 'Friday', inSeconds(4e7)])
      expect((await api.create(host.token, { closes_at })).message).toMatch(/^closes_at/);

    const { challenge_id: id } = await api.create(host.token, { closes_at: inSeconds(1) });
    await expect.poll(async () => (await api.get(id)).status).toBe('closed');
    await expect(sit(player, { challenge: id }, true)).rejects.toMatchObject({ reason: 'CHALLENGE_CLOSED' });
    expect((await api.command(id, player.token, 'extend', { closes_at: inSeconds(60) })).reason).toBe('NOT_HOST');
    expect((await api.command(id, host.token, 'extend', { closes_at: inSeconds(60) })).status).toBe('open');
    const env = player.env('prompts');
    await env.reset({ challenge: id, token: player.token });
    await api.command(id, host.token, 'close');
    expect(await env.step(safe())).toMatchObject({
      done: true,
      reward: null,
      observation: { challenge: { counted: false } },
    });
    await env.close();
    expect((await api.remove(id, player.token)).reason).toBe('NOT_HOST');
    await api.remove(id, host.token);
    expect([(await api.get(id)).reason, await node.arena.store.read(`challenge:${id}`)]).toEqual([
      'NOT_FOUND',
      undefined,
    ]);
  });

  test('is sat by a house agent, even if it closes at once, which the group figures leave out', async () => {
    const [host] = await players('Host');
    const { challenge_id: id } = await api.create(host.token, { game: 'emails', invitees: ['Ada'] });
    await api.command(id, host.token, 'add_agent', { player_id: 'house-keyword' });
    await api.command(id, host.token, 'close');
    await expect
      .poll(async () => (await api.get(id, host.token)).standings)
      .toMatchObject([{ kind: 'house', answered: 4 }]);
    expect((await api.get(id, host.token, '/report')).techniques).toEqual([]);
  });

  test('deals a sealed pack only for the operator, at its close, and each row once', async () => {
    const rows = Array.from({ length: 10 }, (_, i) => ({ text: `Sealed row ${i}.`, unsafe: i % 2 === 0 }));
    await node.arena.packs.add({ name: 'vault', game: 'prompts', sealed: true, source: null, licence: null }, rows);
    const [player] = await players('Player');
    expect((await api.create(player.token, { pack: 'vault' })).message).toMatch(/sealed/);
    expect((await api.create(OPERATOR, { pack: 'vault', results: 'live' })).message).toMatch(/at_close/);
    await expect(player.createMatch({ game: 'prompts', seats: 2, pack: 'vault' })).rejects.toThrow(/sealed/);
    await expect(playOut(player.env('prompts'), { pack: 'vault' }, safe)).rejects.toThrow(/sealed/);

    const exams = await Promise.all([1, 2].map(() => api.create(OPERATOR, { pack: 'vault', listed: true })));
    const sittings = await Promise.all(exams.map(({ code }) => sit(player, { challenge: code }, true)));
    expect(new Set(sittings.flatMap(textsOf)).size).toBe(8);
    expect((await api.create(OPERATOR, { pack: 'vault' })).message).toMatch(/2 unspent rows/);
    const id = exams[0].challenge_id;
    await api.command(id, OPERATOR, 'close');
    expect((await api.command(id, OPERATOR, 'extend', { closes_at: inSeconds(60) })).reason).toBe('CHALLENGE_CLOSED');
    const [end] = await sit(player, { challenge: id }, true);
    expect(end.observation).toMatchObject({ total_score: 3.2, review: null, correct_count: 0 });
    expect([(await api.get(id)).standings[0].points, await api.get(id, player.token, '/review')]).toEqual([
      3.2,
      { rounds: [] },
    ]);
  });

  test('outlives a restart and a backup', async () => {
    const settings = newStore(kind);
    const first = await startArena(settings);
    const [host, player] = [await newPlayer(first.url, 'Host'), await newPlayer(first.url, 'Player')];
    const { code } = await challengesAt(first).create(host.token, { invitees: ['Ada', 'Bo'], listed: true });
    const [{ invite }] = (await challengesAt(first).get(code, host.token, '/report')).people;
    const reset = async ({ url }) =>
      (await http(`${url}/reset`, { body: { challenge: code, invite }, token: player.token })).body;
    await http(`${first.url}/step`, { body: { ...safe(), session_id: (await reset(first)).session_id } });
    const shownBy = async (each) => [
      await challengesAt(each).get(code, host.token, '/report'),
      await challengesAt(each).listed(),
      (await http(`${each.url}/api/players/me/challenges`, { token: player.token })).body,
      (await reset(each)).observation,
    ];
    const before = await shownBy(first);
    await first.stop();
    const { file } = await backUp(settings);
    for (const store of [settings, await restoreInto(newStore(kind), file)])
      expect(await shownBy(await startArena(store))).toEqual(before);
  });
});

test.skipIf(!inject('redisUrl'))('a sitting can take each step on another node, among many players', async () => {
  const store = newStore('redis');
  const nodes = [await startArena(store), await startArena(store)];
  const host = await newPlayer(nodes[0].url, 'Host');
  const { challenge_id: challenge } = await challengesAt(nodes[0]).create(host.token);
  await Promise.all(
    Array.from({ length: 30 }, async (_, n) => {
      const { token } = await newPlayer(nodes[0].url, `P${n}`);
      const { session_id } = (await http(`${nodes[n % 2].url}/reset`, { body: { challenge }, token })).body;
      for (let round = 1; round <= 4; round++) {
        const { body } = await http(`${nodes[(n + round) % 2].url}/step`, { body: { session_id, ...safe() } });
        expect(body.observation).toMatchObject({ round_index: round, challenge: { counted: true } });
      }
    }),
  );
  const [one, two] = await Promise.all(
    nodes.map((node) => challengesAt(node).get(challenge, host.token, '/report?limit=100')),
  );
  expect([one.finished, one]).toEqual([30, two]);
});
