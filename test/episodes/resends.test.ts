import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from '../../client/index.ts';
import { startArena } from '../support/nodes.ts';

test("a batch that steps one slot twice isn't graded again after its reply is lost", async () => {
  const node = await startArena();
  let losing = false;
  const openSocket = (address) => {
    const socket = new WebSocket(address);
    return socket.on('message', () => {
      if (losing) socket.emit('close', 1006, '');
      losing = false;
    });
  };
  const env = connect(node.url, { openSocket }).env('emails');
  const step = { slot: 0, type: 'step', data: { action: 'QUARANTINE' } };
  await env.batch([{ slot: 0, type: 'reset', data: { seed: 1, total_rounds: 10 } }, step]);
  losing = true;
  await env.batch([step, step]);
  const [state, next] = await env.batch([{ slot: 0, type: 'state' }, step]);
  expect([state.data.step_count, next.data.observation.round_index]).toEqual([3, 4]);
  await env.close();
});
