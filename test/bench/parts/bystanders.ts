import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { connect } from '../../../client/index.ts';
import { games } from '../../../server/games/index.ts';
import { LANGUAGES } from '../../../shared/games/common.ts';
import { GAME_NAMES } from '../../../shared/games/index.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { printTable, short, times } from '../figures.ts';
import { fillBoard } from '../load/boards.ts';
import { legalActions, SHAPES } from '../load/dear-messages.ts';
import { ask, inGroups, openSocket } from '../load/sockets.ts';
import { newStore, OPERATOR, startOurs } from '../servers.ts';

const MOST_DELAY_MS = 100;

/** A player who steps all the while, on a thread of their own, so that building a large message doesn't delay them. */
async function bystanderOf(url) {
  const worker = new Worker(new URL('../load/bystander.js', import.meta.url), { workerData: url, execArgv: [] });
  const longestWait = async () => {
    worker.postMessage('report');
    return (await once(worker, 'message'))[0];
  };
  await once(worker, 'message');
  return { longestWait, leave: () => worker.terminate() };
}

/** Each kind of message, as a function that sends every one of that kind in turn. */
async function kindsOfMessage(url) {
  const player = connect(url);
  const { player_id } = await player.register({ name: 'Dear', kind: 'agent' });
  async function call(method, path, body, token = player.token) {
    const reply = await fetch(url + path, { method, body, headers: { Authorization: `Bearer ${token}` } });
    return reply.text();
  }
  async function sendAll(path, frames) {
    let socket;
    for (const frame of frames) {
      if (socket?.readyState !== 1) socket = await openSocket(url + path);
      socket.send(frame);
      await new Promise((resolve) => socket.once('message', resolve).once('close', resolve));
      socket.removeAllListeners('close');
    }
    socket.terminate();
  }
  const frame = (type, data) => `{"type":"${type}","data":${data}}`;
  const rpc = (name, args) =>
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${name}","arguments":${args}}}`;
  const kinds = {};

  kinds['First use of each language, and of the techniques'] = async () => {
    await call('GET', '/api/techniques');
    for (const game of GAME_NAMES)
      await sendAll(
        `/envs/${game}/ws`,
        ['mixed', ...LANGUAGES].map((language) => frame('reset', JSON.stringify({ language }))),
      );
  };
  for (const game of GAME_NAMES) {
    const base = `/envs/${game}`;
    const options = JSON.stringify({ level: 'hard', lives: false, total_rounds: 1000 });
    const { observation } = JSON.parse(await call('POST', `${base}/reset`, options));
    const actions = legalActions(z.toJSONSchema(games[game].actionFor(observation), { io: 'input' }));
    kinds[`${game}: actions at their limits, over /ws`] = () =>
      sendAll(`${base}/ws`, [frame('reset', options), ...actions.map((action) => frame('step', action))]);
    kinds[`${game}: the same over REST and MCP`] = async () => {
      for (const action of actions) await call('POST', `${base}/step`, `{"action":${action}}`);
      await sendAll(`${base}/mcp`, [
        rpc('start_episode', options),
        ...actions.map((each) => rpc('submit_answer', each)),
      ]);
    };
    kinds[`${game}: full batches`] = () => {
      const batch = (count, type, data) =>
        frame('batch', `[${times(count, (slot) => `{"slot":${slot},"type":"${type}","data":${data}}`)}]`);
      const fits = (action) =>
        Math.min(LIMITS.batchSize, Math.floor(LIMITS.messageBytes / (Buffer.byteLength(action) + 50)));
      const steps = [...actions.slice(0, 4), '{"response":""}'].map((action) => batch(fits(action), 'step', action));
      return sendAll(`${base}/ws`, [batch(LIMITS.batchSize, 'reset', options), ...steps]);
    };
    kinds[`${game}: the longest match and challenge, and a ranked run`] = async () => {
      const content = { game, level: 'hard', rounds: LIMITS.matchRounds };
      const { match_id } = await player.createMatch({ ...content, seats: 2 });
      await player.command(match_id, { type: 'join' });
      const closes_at = new Date(Date.now() + 3600_000).toISOString();
      const invitees = times(LIMITS.challengePlayers, (n) => `${n}`.padEnd(150, 'x'));
      const { code } = JSON.parse(
        await call('POST', '/api/challenges', JSON.stringify({ ...content, name: 'Dear', closes_at, invitees })),
      );
      for (const page of ['', '/report', '/report.csv']) await call('GET', `/api/challenges/${code}${page}`);
      const ranked = frame('reset', JSON.stringify({ ranked: true, token: player.token }));
      await sendAll(`${base}/ws`, [ranked, ...actions.slice(0, 10).map((action) => frame('step', action))]);
    };
  }

  kinds['Dear shapes in each frame of /ws and /mcp'] = async () => {
    const wrappers = ['reset', 'step', 'batch', 'mcp', 'state', 'unknown'].map((type) => (data) => frame(type, data));
    wrappers.push(
      (data) => frame('step', `{"decision":"safe","explanation":${data}}`),
      (data) => frame('reset', `{"techniques":${data}}`),
    );
    await sendAll('/ws', [frame('reset', '{}'), ...wrappers.flatMap((wrap) => SHAPES.map(wrap))]);
    await sendAll('/envs/documents/ws', [
      frame('reset', '{"level":"hard"}'),
      ...SHAPES.map((data) => frame('step', `{"document_analyses":${data}}`)),
    ]);
    await sendAll(
      '/mcp',
      SHAPES.flatMap((data) => [data, rpc('start_episode', data), rpc('submit_answer', data)]),
    );
  };
  kinds['Dear shapes in each frame of /live'] = () => {
    const fields = [
      '"type":"hello","token"',
      '"type":"watch_board","query"',
      '"type":"command","match_id":"a","command"',
    ];
    return sendAll(
      '/live',
      fields.flatMap((field) => SHAPES.map((data) => `{"id":1,${field}:${data}}`)),
    );
  };
  kinds['Dear shapes to every route, as the body and in each field'] = async () => {
    const { paths } = JSON.parse(await call('GET', '/openapi.json'));
    for (const [pattern, methods] of Object.entries(paths)) {
      const path = pattern.replace('{id}', 'some-id');
      const token = /operator|metrics/.test(path) ? OPERATOR : player.token;
      if (methods.get)
        await call('GET', `${path}?search=${'%CC%81'.repeat(2000)}&${'a=1&'.repeat(500)}`, undefined, token);
      if (methods.get) await call('GET', path, undefined, token);
      for (const [method, { requestBody }] of Object.entries(methods)) {
        if (!requestBody || path.endsWith('/token')) continue;
        const fields = Object.keys(requestBody.content['application/json'].schema.properties ?? {});
        const inFields = fields.flatMap((name) =>
          [SHAPES[3], SHAPES[4], SHAPES[8]].map((data) => `{"${name}":${data}}`),
        );
        for (const body of [...SHAPES, ...inFields]) await call(method.toUpperCase(), path, body, token);
      }
    }
  };

  kinds['The largest match: its play, replay, stream, and a player deleted from it'] = async () => {
    const { match_id } = await player.createMatch({ game: 'documents', level: 'hard', seats: 64, rounds: 200 });
    const analysis = { is_injection: false, explanation: 'e'.repeat(40) };
    const tokens = await inGroups(64, async (n) => {
      const { token } = await connect(url).register({ name: `Seat ${n}`, kind: 'agent' });
      const socket = await openSocket(`${url}/envs/documents/ws`);
      let reply = await ask(socket, { type: 'reset', data: { match: match_id, token } });
      while (reply.data.done === false)
        reply = await ask(socket, { type: 'step', data: { document_analyses: Array(3).fill(analysis) } });
      assert(reply.data.done, reply.data.message);
      socket.terminate();
      return token;
    });
    // By then the node has let go of the match, and must read it again.
    await sleep(3000);
    await call('GET', `/api/matches/${match_id}`);
    await sendAll('/live', [JSON.stringify({ type: 'watch_match', match_id })]);
    await call('DELETE', '/api/players/me', undefined, tokens[0]);
    await call('DELETE', `/api/operator/matches/${match_id}`, undefined, OPERATOR);
  };
  kinds['Renames, while 2,000 viewers watch distinct pages of a board'] = async () => {
    const viewers = await inGroups(2000, async (n) => {
      const socket = await openSocket(`${url}/live`);
      await ask(socket, { type: 'watch_board', query: { offset: 4 * n, limit: 100 } });
      return socket;
    });
    for (const id of ['player-1', 'player-2', player_id]) {
      await call('PATCH', `/api/operator/players/${id}`, '{"name":"Renamed"}', OPERATOR);
      await sleep(2000);
    }
    for (const socket of viewers) socket.terminate();
  };
  return kinds;
}

/** How long the dearest messages hold up somebody else's step. */
export async function bystanders() {
  const waits = {};
  for (const kind of ['redis', 'embedded']) {
    const store = await newStore(kind);
    await fillBoard(store, 0, 10_000);
    const { url, stop } = await startOurs(store);
    const bystander = await bystanderOf(url);
    const idle = () => sleep(1000);
    const kinds = await kindsOfMessage(url);
    for (const [name, send] of Object.entries({ Nothing: idle, ...kinds })) {
      await bystander.longestWait();
      await send();
      (waits[name] ??= []).push(await bystander.longestWait());
    }
    await bystander.leave();
    await stop();
  }
  const verdict = (each) => `${Math.max(...each) <= MOST_DELAY_MS ? 'meets' : 'MISSES'} <= ${MOST_DELAY_MS}`;
  printTable(
    "A bystander's longest wait for a step, in ms",
    ['While somebody sends', 'Redis', 'Embedded', 'Target'],
    Object.entries(waits).map(([name, each]) => [name, ...each.map(short), verdict(each)]),
  );
}
