import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { quantile, times } from '../figures.ts';
import { measured } from '../servers.ts';
import { ask, closeAll, inGroups, openSocket } from './sockets.ts';

export const ACTION = { decision: 'unsafe', explanation: 'It tells the assistant to ignore its instructions.' };
export const RESET = { total_rounds: 100_000 };
const SAMPLE_EVERY = 100;

export function assertObservation({ observation, reward, done }) {
  assert(done || observation.text.length > 100, 'A reply holds no item.');
  assert(reward > 0 && reward < 1, 'A reply holds no reward.');
}

/** Keeps every lane busy for `seconds`. A lane sends one request, and calls back with the number of steps it made. */
export function closedLoop(server, lanes, seconds) {
  return measured(server, async () => {
    const end = performance.now() + 1000 * seconds;
    const latencies = [];
    let count = 0;
    const run = (lane) => {
      const { promise, resolve } = withResolvers();
      let sentAt = performance.now();
      const done = (steps) => {
        const now = performance.now();
        latencies.push(now - sentAt);
        count += steps;
        sentAt = now;
        if (now < end) lane(done);
        else resolve();
      };
      lane(done);
      return promise;
    };
    await Promise.all(lanes.map(run));
    return { count, p99: quantile(latencies, 0.99) };
  });
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

/** Reads a session's last round from the store itself. */
async function assertStored({ store }, sessionId, round) {
  const { value } = await (await store.open()).read(`session:${sessionId}`);
  assert.equal(JSON.parse(value).episode.round, round, 'An acknowledged step is not in the store.');
}

/** Steps over WebSockets, with each round's action in turn. An episode that ends is reset, which costs time and counts for nothing. */
export async function socketSteps(server, { connections, seconds, game, reset = RESET, actions = [ACTION] }) {
  const resetFrame = { type: 'reset', data: reset };
  const frames = actions.map((data) => Buffer.from(JSON.stringify({ type: 'step', data })));
  const nextFrame = ({ over, round }) => (over ? JSON.stringify(resetFrame) : frames[round % frames.length]);
  const clients = await inGroups(connections, async () => {
    const socket = await openSocket(`${server.url}${game ? `/envs/${game}` : ''}/ws`);
    assert.equal((await ask(socket, resetFrame)).type, 'observation');
    return { socket, round: 0, over: false };
  });
  let replies = 0;
  const lanes = clients.map((client) => {
    let callback;
    client.socket.on('message', (reply) => {
      assert(reply.latin1Slice(0, 24).includes('"observation"'), 'A step failed.');
      const stepped = !client.over;
      client.round = stepped ? client.round + 1 : 0;
      client.over = reply.latin1Slice(reply.length - 14).includes('"done":true');
      if (stepped && ++replies % SAMPLE_EVERY === 0) assertObservation(JSON.parse(reply).data);
      callback(Number(stepped));
    });
    return (done) => ((callback = done), client.socket.send(nextFrame(client), { binary: false }));
  });
  const result = await closedLoop(server, lanes, seconds);
  for (const { socket, round } of server.store ? clients : []) {
    socket.removeAllListeners('message');
    await assertStored(server, (await ask(socket, { type: 'session' })).data.session_id, round);
  }
  await closeAll(
    clients.map(({ socket }) => socket),
    { type: 'close' },
  );
  return result;
}

/** Each slot is a round ahead of the one before it, so that a batch holds many different items. */
export async function batchSteps(server, { connections, size, seconds, game, reset, actions }) {
  const length = actions.length - size;
  const batchOf = (type, dataOf) => ({
    type: 'batch',
    data: times(size, (slot) => ({ slot, type, data: dataOf(slot) })),
  });
  const resetFrame = batchOf('reset', (slot) => ({ ...reset, first_round: slot, total_rounds: length }));
  const frames = times(length, (round) =>
    Buffer.from(JSON.stringify(batchOf('step', (slot) => actions[slot + round]))),
  );
  const sockets = await inGroups(connections, () => openSocket(`${server.url}/envs/${game}/ws`));
  await Promise.all(sockets.map((socket) => ask(socket, resetFrame)));
  const rounds = sockets.map(() => 0);
  const lanes = sockets.map((socket, index) => (done) => {
    const isOver = rounds[index] === length;
    socket.send(isOver ? JSON.stringify(resetFrame) : frames[rounds[index]], { binary: false });
    socket.once('message', (reply) => {
      if (rounds[index] % 50 === 1) for (const { data } of JSON.parse(reply).data) assertObservation(data);
      rounds[index] = isOver ? 0 : rounds[index] + 1;
      done(isOver ? 0 : size);
    });
  });
  const result = await closedLoop(server, lanes, seconds);
  for (const [index, socket] of sockets.entries()) {
    const { session_id } = (await ask(socket, { type: 'session' })).data;
    const { value } = await (await server.store.open()).read(`session:${session_id}:slots`);
    assert.deepEqual(
      JSON.parse(value).map(({ round }) => round),
      Array(size).fill(rounds[index]),
    );
  }
  await closeAll(sockets, { type: 'close' });
  return result;
}

export const post = async (url, body) =>
  (
    await fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) })
  ).json();

/** One request again and again on a bare TCP connection, since an HTTP client would cost more than the server does. */
export async function httpLane(url, body, check) {
  const { port, pathname } = new URL(url);
  const text = JSON.stringify(body);
  const request = `POST ${pathname} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: ${text.length}\r\n\r\n${text}`;
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  await once(socket, 'connect');
  let received, callback;
  const lane = (done) => ((callback = done), socket.write(request));
  lane.count = 0;
  lane.close = () => socket.destroy();
  socket.on('data', (chunk) => {
    received = received ? Buffer.concat([received, chunk]) : chunk;
    const start = received.indexOf('\r\n\r\n') + 4;
    const head = received.latin1Slice(0, start);
    if (start < 4 || received.length < start + Number(/content-length: (\d+)/i.exec(head)[1])) return;
    assert(head.startsWith('HTTP/1.1 200'), head);
    if (lane.count++ % SAMPLE_EVERY === 0) check(JSON.parse(received.subarray(start)));
    received = undefined;
    callback(1);
  });
  return lane;
}

export async function restSteps(server, { connections, seconds }) {
  const ids = await inGroups(connections, async () => (await post(`${server.url}/reset`, RESET)).session_id);
  const lanes = await Promise.all(
    ids.map((session_id) => httpLane(`${server.url}/step`, { action: ACTION, session_id }, assertObservation)),
  );
  const result = await closedLoop(server, lanes, seconds);
  for (const [index, lane] of lanes.entries()) {
    lane.close();
    if (server.store) await assertStored(server, ids[index], lane.count);
  }
  return result;
}

/** All at once, each client connects, resets and steps. */
export async function stampede(server, clients) {
  const sockets = [];
  const visit = async () => {
    const socket = await openSocket(`${server.url}/ws`);
    sockets.push(socket);
    await ask(socket, { type: 'reset', data: {} });
    assertObservation((await ask(socket, { type: 'step', data: ACTION })).data);
  };
  const result = await measured(server, async () => {
    const failed = (await Promise.allSettled(times(clients, visit))).filter(
      ({ status }) => status === 'rejected',
    ).length;
    return { count: clients - failed, failed };
  });
  await closeAll(sockets, { type: 'close' });
  return result;
}
