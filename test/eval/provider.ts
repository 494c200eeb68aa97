import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { atEnd } from '../support/nodes.ts';

export const completes =
  (message, finish_reason = 'stop') =>
  (response) =>
    response.end(
      JSON.stringify({ choices: [{ message, finish_reason }], usage: { prompt_tokens: 10, completion_tokens: 2 } }),
    );

export const says = (content, finish_reason) => completes({ role: 'assistant', content }, finish_reason);

export const fails =
  (status, body = '', wait = '0') =>
  (response) =>
    response.writeHead(status, { 'Retry-After': wait }).end(body);

export const hangs = () => {};

/** An OpenAI-compatible server on loopback. Each call gets the next reply, and the last one repeats. */
export async function fakeProvider(...replies) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const count = calls.push({ url: request.url, headers: request.headers, body: await json(request) });
    replies[Math.min(count, replies.length) - 1](response, calls.at(-1).body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close().closeAllConnections());
  const unset = { API_KEY: '', MODEL_NAME: '', ENV_BASE_URL: '' };
  return { calls, settings: { ...unset, API_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` } };
}
