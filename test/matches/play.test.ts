import { createHash } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { DETECTION_GAMES } from '../support/games.ts';
import { http, newPlayer, openSocket, playOut, rightAnswer, runOutClock } from '../support/callers.ts';
import { atEnd, newStore, onBothStores, startArena } from '../support/nodes.ts';

onBothStores('a match', (kind) => {
  let node;
  beforeAll(async () => void (node = await startArena(newStore(kind))));
  const players = (...names) => Promise.all(names.map((name) => newPlayer(node.url, name)));
  const perfect = ({ match, round_index }) => rightAnswer(node, match.match_id, round_index);
  const say = (client, id, round) => client.command(id, { type: 'answer', round, action: { decision: 'safe' } });
  const reaches = (client, id, expected) => expect.poll(() => client.match(id)).toMatchObject(expected);

  async function started(count, settings) {
    const clients = await players(...'ABCD'.slice(0, count));
    const { match_id: id, code } = await clients[0].createMatch({
      game: 'prompts',
      seats: count,
      rounds: 3,
      ...settings,
    });
    for (const client of clients) await client.command(code.toLowerCase(), { type: 'join' });
    await reaches(clients[0], id, { phase: 'question' });
    return [id, ...clients];
  }

  test.each(DETECTION_GAMES)(
    'of %s deals a seed as solo play does, and keeps a replay that can be played again',
    async (game) => {
      const [a, b] = await players('Right', 'Silent');
      const settings = { seed: 11, level: 'hard' };
      const { match_id } = await a.createMatch({ game, seats: 2, rounds: 3, ...settings });
      const playBoth = (match) =>
        Promise.all([
          playOut(a.env(game), { match }, perfect),
          playOut(b.env(game), { match }, () => ({ response: '' })),
        ]);
      const texts = (steps) => steps.map(({ observation }) => observation.text);
      const [right, silent] = await playBoth(match_id);
      const solo = await playOut(a.env(game), { ...settings, total_rounds: 3 }, () => ({ response: '' }));
      expect([texts(right), texts(silent)]).toEqual([texts(solo), texts(solo)]);

      const replay = await b.match(match_id);
      expect(replay.standings).toMatchObject([
        {
          name: 'Right',
          place: 1,
          points: right.at(-1).observation.total_score,
          outcome: { counted: false, reason: expect.any(String) },
        },
        { name: 'Silent', place: 2 },
      ]);
      expect(replay.history.map(({ answers }) => answers.length)).toEqual([2, 2, 2]);
      expect(createHash('sha256').update(replay.seed).digest('hex')).toBe(replay.seed_hash);
      const again = await b.createMatch({ game, seats: 2, replay_of: match_id });
      expect(texts((await playBoth(again.match_id))[0])).toEqual(texts(solo));
    },
  );

  test("keeps no more of an answer's text than the item calls for", async () => {
    const [id, a, b] = await started(2);
    const action = { decision: 'safe', explanation: 'x'.repeat(20_000) };
    await a.command(id, { type: 'answer', round: 0, action });
    await say(b, id, 0);
    await reaches(a, id, { round: 1 });
    const [{ view, answers }] = (await b.match(id)).history;
    expect(answers[0].action).toEqual({ decision: 'safe', explanation: 'x'.repeat(view.prompt_text.length + 2000) });
  });

  test('a step sent while waiting is just a poll', async () => {
    const [id, a, b] = await started(2);
    const { session_id } = (await http(`${node.url}/reset`, { body: { match: id, token: a.token } })).body;
    const step = async (extra) =>
      (await http(`${node.url}/step`, { body: { session_id, decision: 'safe', timeout_s: 0.05, ...extra } })).body;
    expect(await step({ request_id: 'first' })).toMatchObject({
      reward: null,
      observation: { waiting: true, prompt_text: '' },
    });
    await say(b, id, 0);
    await reaches(b, id, { round: 1 });
    expect(await step()).toMatchObject({ reward: expect.any(Number), observation: { waiting: false, round_index: 1 } });
    await step({ request_id: 'first' });
    await step({ metadata: { round_index: 0 } });
    expect((await b.match(id)).answered).toEqual([]);
  });

  test("a missed round earns the lowest reward, and an absent seat isn't waited for again", async () => {
    const [id, a, b] = await started(2, { round_seconds: 3600 });
    await say(a, id, 0);
    await runOutClock(node, id);
    for (const round of [1, 2]) {
      await reaches(a, id, { phase: 'question', round });
      await say(a, id, round);
    }
    await reaches(a, id, { status: 'finished' });
    expect((await a.match(id)).standings.find(({ player_id }) => player_id === b.id).points).toBe(0.3);
  });

  test("house agents don't run through a match while its player is away", async () => {
    const [a] = await players('Away');
    const { match_id: id } = await a.createMatch({ game: 'prompts', seats: 2, rounds: 9, round_seconds: 0.1 });
    await a.command(id, { type: 'join' });
    await a.command(id, { type: 'add_agent', player_id: 'house-random' });
    await expect.poll(async () => (await a.match(id)).history[1]?.solution).toBeTruthy();
    const { events } = await node.arena.matches.open(id);
    const [opened, closed] = ['opened', 'closed'].map((type) =>
      events.find((event) => event.type === type && event.round === 1),
    );
    expect(closed.until - opened.until).toBeGreaterThanOrEqual(4900);
  });

  test('a seat that missed a round but is connected is waited for', async () => {
    const [id, a, b] = await started(2, { round_seconds: 3600 });
    const env = b.env('prompts');
    await env.reset({ match: id });
    await say(a, id, 0);
    await runOutClock(node, id);
    await reaches(a, id, { phase: 'question', round: 1 });
    await say(a, id, 1);
    // This answer is for the round that the session was shown, so it isn't graded against the next.
    expect(await env.step({ decision: 'safe' })).toMatchObject({ reward: 0.1, observation: { round_index: 1 } });
    expect(await a.match(id)).toMatchObject({ phase: 'question', round: 1, answered: [a.id] });
    await env.close();
  });

  test("a host who doesn't play starts, paces, pauses, admits a latecomer and removes a player", async () => {
    const [host, a, b, late] = await players('Host', 'A', 'B', 'Late');
    const { match_id: id } = await host.createMatch({
      game: 'prompts',
      seats: 64,
      rounds: 2,
      paced: true,
      listed: true,
    });
    await a.command(id, { type: 'join' });
    await expect(host.command(id, { type: 'start' })).rejects.toThrow(/at least 2/);
    await b.command(id, { type: 'join' });
    await host.command(id, { type: 'add_agent', player_id: 'house-keyword' });
    expect((await late.lobby()).map(({ match_id }) => match_id)).toContain(id);
    await expect(a.command(id, { type: 'start' })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await host.command(id, { type: 'start' });
    await host.command(id, { type: 'pause' });
    await Promise.all([say(a, id, 0), say(b, id, 0)]);
    expect(await host.match(id)).toMatchObject({ phase: 'question', paused: true });
    await host.command(id, { type: 'resume' });
    await reaches(host, id, { phase: 'reveal' });
    await late.command(id, { type: 'join' });
    await host.command(id, { type: 'remove', player_id: b.id });
    await expect(b.command(id, { type: 'join' })).rejects.toThrow(/removed you/);
    await host.command(id, { type: 'next', round: 0 });
    await Promise.all([say(a, id, 1), say(late, id, 1)]);
    await reaches(host, id, { phase: 'reveal', round: 1 });
    await host.command(id, { type: 'next', round: 1 });
    const { standings, history } = await host.match(id);
    expect(standings.map(({ name }) => name).sort()).toEqual(['A', 'Keyword Spotter', 'Late']);
    expect(standings.find(({ name }) => name === 'Late').points).toBeCloseTo(
      0.1 + history[1].answers.find(({ player_id }) => player_id === late.id).points,
    );

    const [first, second] = await Promise.all([a, late].map((client) => client.command(id, { type: 'rematch' })));
    expect(second).toBe(first);
    expect((await a.match(first)).standings).toHaveLength(3);
  });

  test('64 players finish, and a spectator who drops out misses nothing', async () => {
    const clients = await players(...Array.from({ length: 64 }, (_, i) => `P${i}`));
    const { match_id } = await connect(node.url).createMatch({ game: 'prompts', seats: 64, rounds: 4 });
    const live = connect(node.url).live();
    atEnd(() => live.close());
    let seen;
    live.watchMatch(match_id, (view, events) => {
      seen = view;
      if (events.some(({ type }) => type === 'closed')) live.reconnect();
    });
    await Promise.all(
      clients.map((client) => playOut(client.env('prompts'), { match: match_id }, () => ({ decision: 'safe' }))),
    );
    const final = await clients[0].match(match_id);
    await expect.poll(() => seen).toEqual(final);
    expect(final.standings.map(({ place }) => place)).toEqual(Array(64).fill(1));
  });

  test('quick match brings waiting players together, and house agents to one who is alone', async () => {
    const [a, b, alone] = await players('A', 'B', 'Alone');
    const [right, wrong, solo] = await Promise.all([
      playOut(a.env('prompts'), { match: 'quick' }, perfect),
      playOut(b.env('prompts'), { match: 'quick' }, () => ({ response: '' })),
      playOut(alone.env('documents'), { match: 'quick' }, perfect),
    ]);
    expect([right.length, solo.length]).toEqual([16, 6]);
    const [won, lost, housed] = [right, wrong, solo].map((steps) => steps.at(-1).observation.match);
    expect(won).toMatchObject({
      match_id: lost.match_id,
      place: 1,
      players: 2,
      outcome: { before: 1000, counted: false },
    });
    // The loser gave no answer, so there was nothing to gain from them.
    expect(won.outcome).toMatchObject({ after: 1000, reason: expect.stringContaining('no better than chance') });
    expect(lost.outcome.after).toBeLessThan(1000);
    expect((await a.match(housed.match_id)).standings.map(({ kind }) => kind).sort()).toEqual([
      'agent',
      'house',
      'house',
    ]);
    expect((await a.profile(a.id)).rating_history).toMatchObject([{ game: 'prompts', rating: won.outcome.after }]);
  });

  test("queueing twice gives one seat, and leaving doesn't dodge the loss", async () => {
    const [a, b] = await players('Stays', 'Leaves');
    const ids = await Promise.all([a, b, b].map((client) => client.quickMatch('emails')));
    expect(new Set([...ids, await b.quickMatch('emails')]).size).toBe(1);
    await b.command(ids[0], { type: 'leave' });
    await playOut(a.env('emails'), { match: 'quick' }, perfect);
    const [result] = (await b.results(b.id)).results;
    expect(result).toMatchObject({ place: 2, players: 2, points: 0.3, counted: true });
    expect(result.after).toBeLessThan(1000);
  });
});

test('an agent that answers at once and a person who takes 10 seconds get the same points', async () => {
  const node = await startArena();
  const [agent, person] = [await newPlayer(node.url, 'Quick'), await newPlayer(node.url, 'Slow', 'human')];
  const { match_id } = await agent.createMatch({ game: 'prompts', seats: 2, rounds: 1, reveal_seconds: 0 });
  const right = () => rightAnswer(node, match_id, 0);
  const slowly = () => new Promise((resolve) => setTimeout(() => resolve(right()), 10_000));
  await Promise.all([
    playOut(agent.env('prompts'), { match: match_id }, right),
    playOut(person.env('prompts'), { match: match_id }, slowly),
  ]);
  // The right answer has an explanation, whose bonus a match leaves out.
  expect((await agent.match(match_id)).standings).toMatchObject([
    { place: 1, points: 0.8 },
    { place: 1, points: 0.8 },
  ]);
});

test('the reveal stays up for a person until they are ready', async () => {
  const node = await startArena();
  const person = await newPlayer(node.url, 'Reader', 'human');
  const { match_id } = await person.createMatch({ game: 'prompts', seats: 2, rounds: 2 });
  const socket = await openSocket(`${node.url}/live`);
  const command = (command) => socket.send({ type: 'command', match_id, command });
  socket.send({ type: 'hello', token: person.token });
  command({ type: 'join' });
  command({ type: 'add_agent', player_id: 'house-random' });
  await expect.poll(() => person.match(match_id)).toMatchObject({ phase: 'question' });
  command({ type: 'answer', round: 0, action: { decision: 'safe' } });
  await expect.poll(() => person.match(match_id)).toMatchObject({ phase: 'reveal' });
  command({ type: 'ready', round: 0 });
  await expect.poll(() => person.match(match_id)).toMatchObject({ phase: 'question', round: 1 });
  expect((await node.arena.matches.open(match_id)).events.map(({ type }) => type).slice(-3)).toContain('ready');
});
