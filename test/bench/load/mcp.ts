import assert from 'node:assert/strict';
import { inGroups } from './sockets.ts';
import { ACTION, assertObservation, closedLoop, httpLane, post, RESET } from './steps.ts';

const request = (method, params) => ({ jsonrpc: '2.0', id: 1, method, params });
const toolCall = (name, args, session_id) => request('tools/call', { name, arguments: args, session_id });

/** Tool calls over HTTP, as OpenEnv's clients make them. */
export async function mcpSteps(server, { connections, seconds, reset = RESET }) {
  const url = `${server.url}/mcp`;
  const ids = await inGroups(
    connections,
    async () => (await post(url, request('openenv/session/create', {}))).result.session_id,
  );
  const lanes = await inGroups(connections, async (index) => {
    if (server.store) await post(url, toolCall('start_episode', reset, ids[index]));
    return httpLane(url, toolCall('submit_answer', ACTION, ids[index]), ({ result, error }) =>
      assertObservation(result?.data ?? assert.fail(JSON.stringify(error))),
    );
  });
  const result = await closedLoop(server, lanes, seconds);
  for (const lane of lanes) lane.close();
  await inGroups(connections, (index) => post(url, request('openenv/session/close', { session_id: ids[index] })));
  return result;
}
