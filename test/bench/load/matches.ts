import assert from 'node:assert/strict';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { connect } from '../../../client/index.ts';
import { times } from '../figures.ts';
import { measured } from '../servers.ts';
import { ask, CHEAP, closeAll, inGroups, openSocket } from './sockets.ts';
import { post } from './steps.ts';

export const ROUNDS = 200;
const ACTION = { decision: 'unsafe' };

/** Agents on `/live`, who answer as soon as a round opens. The clock runs from the first answer to the last settlement. */
export async function ourMatches(server, { matches, seats }) {
  const client = connect(server.url);
  const ids = await inGroups(
    matches,
    async () => (await client.createMatch({ game: 'prompts', seats, rounds: ROUNDS, level: 'easy' })).match_id,
  );
  const players = await inGroups(matches * seats, async (index) => {
    const { token } = await connect(server.url).register({ name: `Player ${index}`, kind: 'agent' });
    const socket = await openSocket(`${server.url}/live`);
    const match_id = ids[index % matches];
    await ask(socket, { type: 'hello', token });
    await ask(socket, { type: 'command', id: 1, match_id, command: { type: 'join' } });
    return { socket, match_id };
  });
  const play = ({ socket, match_id }) =>
    new Promise((resolve) => {
      let round = 0;
      socket.on('message', (message) => {
        if (message.includes('"type":"opened"'))
          socket.send(
            JSON.stringify({ type: 'command', match_id, command: { type: 'answer', round: round++, action: ACTION } }),
          );
        else if (message.includes('"type":"settled"')) resolve();
        else assert(!message.includes('"type":"error"'), `${message}`);
      });
      socket.send(JSON.stringify({ type: 'watch_match', match_id }));
    });
  const result = await measured(
    server,
    async () => (await Promise.all(players.map(play)), { count: players.length * ROUNDS }),
  );
  await closeAll(players.map(({ socket }) => socket));
  const store = await server.store.open();
  for (const id of ids)
    assert.equal(
      (await store.readLog(`match:${id}`, 0)).filter((entry) => entry.includes('"type":"answered"')).length,
      seats * ROUNDS,
    );
  const { solution, view } = (await client.match(ids[0])).history.toSorted(
    (a, b) => JSON.stringify(a).length - JSON.stringify(b).length,
  )[ROUNDS / 2];
  return { ...result, round: { solution, view } };
}

// Colyseus's wire format, so that its load costs no more than ours: a code, then the type and the data in MessagePack.
const [JOIN_ROOM, ROOM_DATA] = [10, 13];
const packed = (text) => [0xa0 + text.length, ...Buffer.from(text)];
const ANSWER = Buffer.from([ROOM_DATA, ...packed('answer'), 0x81, ...packed('decision'), ...packed(ACTION.decision)]);

export async function colyseusMatches(server, { matches, seats }) {
  const sockets = [];
  for (let seat = 0; seat < matches * seats; seat++) {
    const { room, sessionId } = await post(`${server.url}/matchmake/joinOrCreate/lockstep`, {});
    const socket = new WebSocket(
      `${server.url.replace('http', 'ws')}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
      CHEAP,
    );
    await once(socket, 'message');
    socket.send(Buffer.from([JOIN_ROOM]));
    sockets.push(socket);
  }
  await Promise.all(sockets.map((socket) => (socket.ping(), once(socket, 'pong'))));
  const rounds = times(sockets.length, () => 0);
  const play = (socket, index) =>
    new Promise((resolve) => {
      socket.on('message', (message) => {
        if (message[0] !== ROOM_DATA) return;
        rounds[index]++;
        if (message.latin1Slice(2, 5) === 'end') resolve();
        else socket.send(ANSWER);
      });
      socket.send(ANSWER);
    });
  const result = await measured(
    server,
    async () => (await Promise.all(sockets.map(play)), { count: sockets.length * ROUNDS }),
  );
  assert(rounds.every((count) => count === ROUNDS));
  await closeAll(sockets);
  return result;
}
