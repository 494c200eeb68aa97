import { errorOf, type Endpoint } from '../../../../client/connection.ts';

const TIMEOUT_MS = 30_000;

/** A call that the arena's client has no method for. With a body, it is a POST. */
export async function callArena<Reply>(
  { url, token }: Pick<Endpoint, 'url' | 'token'>,
  path: string,
  body?: object,
): Promise<Reply> {
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const reply = await response.json();
  if (!response.ok) throw errorOf(reply as Parameters<typeof errorOf>[0]);
  return reply as Reply;
}
