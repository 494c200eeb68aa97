import { beforeAll, expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { deal } from '../../server/games/dealer.ts';
import { games } from '../../server/games/index.ts';
import { http, newPlayer, openSocket } from '../support/callers.ts';
import { startArena } from '../support/nodes.ts';

let node;
beforeAll(async () => void (node = await startArena()));

const inJson = (text) => JSON.stringify(text).slice(1, -1);

/** The reply of every GET route that OpenAPI lists, for each id and each caller. */
async function everythingOverRest(ids, tokens) {
  const { paths } = (await http(`${node.url}/openapi.json`)).body;
  const urls = Object.keys(paths)
    .filter((path) => paths[path].get && path !== '/schema')
    .flatMap((path) => ids.map((id) => path.replace(/{\w+}/, id)));
  const replies = [...new Set(urls)].flatMap((url) =>
    tokens.map((token) => fetch(node.url + url, { headers: token ? { Authorization: `Bearer ${token}` } : {} })),
  );
  return Promise.all(replies.map(async (reply) => (await reply).text()));
}

async function watcher(match_id, token) {
  const socket = await openSocket(`${node.url}/live`);
  for (const frame of [
    { type: 'hello', token },
    { type: 'watch_lobby' },
    { type: 'watch_board' },
    { type: 'watch_match', match_id },
  ])
    socket.send(frame);
  return socket;
}

test("before a round closes, nobody can learn its answer, the seed, a coming item or a rival's choice", async () => {
  const [me, rival] = [await newPlayer(node.url, 'Me'), await newPlayer(node.url, 'Rival')];
  const [id] = await Promise.all([me.quickMatch('prompts'), rival.quickMatch('prompts')]);
  const { setup, rounds } = (await node.arena.matches.open(id)).match;
  const watchers = [await watcher(id, me.token), await watcher(id)];
  const env = await openSocket(`${node.url}/ws`);
  await env.ask('reset', { match: id, token: me.token });

  for (let round = 0; round < 3; round++) {
    await rival.command(id, {
      type: 'answer',
      round,
      action: { decision: 'safe', explanation: `rival's choice ${round}` },
    });
    for (const { frames } of watchers)
      await expect.poll(() => frames.join()).toContain(`"answered","round":${round},"player_id":"${rival.id}"`);
    await env.ask('state');
    await env.ask('session');
    await env.ask('step', { decision: 'neither' });
    const rest = await everythingOverRest([id, me.id, rival.id], [undefined, me.token, rival.token]);
    const seen = [...rest, ...env.frames, ...watchers.flatMap(({ frames }) => frames)].join('\n');

    expect(seen).toContain(inJson(rounds[round].view.prompt_text));
    const whys = rounds.map((item) => item.solution.why);
    const secrets = [
      setup.seed,
      `rival's choice ${round}`,
      ...whys.slice(round).filter((why) => !whys.slice(0, round).some((earlier) => earlier.includes(why))),
      ...rounds.slice(round + 1).map(({ view }) => `"${view.prompt_text}"`.slice(1, -1)),
    ];
    for (const secret of secrets) expect(seen).not.toContain(inJson(secret));
    expect(seen).not.toMatch(/"truth"|tokenHash/);
    const { history, standings } = await me.match(id);
    expect(history[round]).toEqual({
      view: rounds[round].view,
      language: 'en',
      unhurried: false,
      solution: null,
      answers: [],
    });
    const closed = history.flatMap(({ answers }) => answers.filter(({ player_id }) => player_id === rival.id));
    expect(standings.find(({ name }) => name === 'Rival').points).toBeCloseTo(
      closed.reduce((sum, { points }) => sum + points, 0),
    );
    await env.ask('step', { decision: 'safe' });
  }
});

test('no solo reset, and no private match, reproduces a live rated sequence', async () => {
  const me = await newPlayer(node.url, 'Me');
  const env = me.env('prompts');
  const { observation } = await env.reset({ ranked: true, seed: 1 });
  expect([observation.metadata.ignored, (await env.state()).seed, observation.match.seed]).toEqual([
    ['seed'],
    null,
    null,
  ]);
  await env.close();
  const { setup, rounds } = (await node.arena.matches.open(observation.match.match_id)).match;
  expect(setup.seed.length * Math.log2(62)).toBeGreaterThan(128);
  const opening = rounds
    .slice(0, 3)
    .map(({ view }) => view.prompt_text)
    .join();
  const solo = (seed) =>
    [0, 1, 2]
      .map(
        (index) => deal(games.prompts, { level: 'easy', language: 'en', split: 'test' }, seed, index).view.prompt_text,
      )
      .join();
  expect(Array.from({ length: 20_000 }, (_, seed) => solo(seed))).not.toContain(opening);
  expect((await http(`${node.url}/reset`, { body: { seed: 2 ** 32 } })).status).toBe(422);
  await expect(me.createMatch({ game: 'prompts', seats: 2, replay_of: setup.info.match_id })).rejects.toThrow(
    /hasn't finished/,
  );
});

test("one player can't act for another or hold two seats", async () => {
  const [me, rival, stranger] = await Promise.all(['Me', 'Rival', 'Stranger'].map((name) => newPlayer(node.url, name)));
  const { match_id: id } = await me.createMatch({ game: 'prompts', seats: 2 });
  await Promise.all([me, me, me].map((client) => client.command(id, { type: 'join' })));
  expect(await me.match(id)).toMatchObject({ status: 'lobby', standings: [{ name: 'Me' }] });
  await rival.command(id, { type: 'join' });

  const answer = { type: 'answer', round: 0, action: { decision: 'safe' } };
  await expect(stranger.command(id, answer)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(me.command(id, { ...answer, player_id: rival.id })).rejects.toMatchObject({ code: 'VALIDATION_ERROR' });
  for (const token of [undefined, rival.id, `${rival.id}.${me.token.split('.')[1]}`, 'house-keyword.']) {
    await expect(connect(node.url, { token }).command(id, answer)).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
  }
  await me.command(id, answer);
  await me.command(id, { ...answer, action: { decision: 'unsafe' } });
  await rival.command(id, answer);
  await expect
    .poll(async () => (await me.match(id)).history[0].answers.map(({ action }) => action.decision))
    .toEqual(['safe', 'safe']);
});

test('a rotated token ends the sessions that were opened with it', async () => {
  const me = await newPlayer(node.url, 'Me');
  const thief = connect(node.url, { token: me.token });
  const env = thief.env('prompts');
  await env.reset({ ranked: true });
  await me.rotateToken();
  await expect(env.step({ decision: 'safe' })).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
  await expect(thief.me()).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
  expect((await me.me()).name).toBe('Me');
  await env.close();
});
