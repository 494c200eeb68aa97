// Steps through practice episodes with a short pause between, and reports its longest wait since it was last asked.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData as url } from 'node:worker_threads';
import { WebSocket } from 'ws';

const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/ws`);
await once(socket, 'open');

async function ask(type, data) {
  socket.send(JSON.stringify({ type, data }));
  return JSON.parse((await once(socket, 'message'))[0]);
}

let longest = 0;
let isAsked = false;
parentPort.on('message', () => (isAsked = true));
await ask('reset', {});
parentPort.postMessage('ready');
for (let done = false; ; await sleep(2)) {
  const began = performance.now();
  ({ done } = (await (done ? ask('reset', {}) : ask('step', { decision: 'safe' }))).data);
  longest = Math.max(longest, performance.now() - began);
  if (!isAsked) continue;
  parentPort.postMessage(longest);
  [longest, isAsked] = [0, false];
}
