import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import { connect } from '../../client/index.ts';
import { atEnd } from './nodes.ts';

/** A plain HTTP call, with no cookies. A string body is sent as it is. */
export async function http(url, { method, body, token, headers } = {}) {
  const response = await fetch(url, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** A bare socket. `ask` sends a frame and gives the next one; `frames` records the text of all that arrive. */
export async function openSocket(url, options) {
  const socket = new WebSocket(url.replace(/^http/, 'ws'), options);
  const messages = on(socket, 'message', { close: ['close'] });
  const frames = [];
  socket.on('message', (data) => frames.push(String(data))).on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  atEnd(() => socket.terminate());
  const send = (frame) => socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
  const next = async () => JSON.parse((await messages.next()).value[0]);
  return { socket, frames, closed, send, next, ask: (type, data) => (send({ type, data }), next()) };
}

/** A client that has registered a player. */
export async function newPlayer(url, name, kind = 'agent') {
  const client = connect(url);
  const { player_id } = await client.register({ name, kind });
  return Object.assign(client, { id: player_id });
}

/** The right action for a round of a match, read from the node's own replica. */
export async function rightAnswer(node, matchId, round) {
  const { match } = await node.arena.matches.open(matchId, true);
  return match.rounds[round].solution.answer;
}

/** Plays an episode, run or match to its end, and gives every step. */
export async function playOut(env, options, policy) {
  const steps = [await env.reset(options)];
  while (!steps.at(-1).done) steps.push(await env.step(await policy(steps.at(-1).observation)));
  await env.close();
  return steps;
}

/** Makes the clock of a match's present phase run out, as if with no outage meanwhile. */
export async function runOutClock(node, matchId) {
  node.arena.jobs.upSince = () => -Infinity;
  await (await node.arena.matches.open(matchId, true)).change(() => [{ type: 'resumed', until: 0 }]);
}
