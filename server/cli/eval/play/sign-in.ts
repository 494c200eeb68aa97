import type { ArenaClient } from '../../../../client/index.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { Credentials } from '../../../../shared/players.ts';
import type { Settings } from '../../../settings.ts';
import { callArena } from './call-arena.ts';

const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

/** The operator's token may be in `.env` for their own server, while ENV_BASE_URL names somebody else's. */
function isOwnArena(address: string, { PUBLIC_URL }: Settings): boolean {
  const { hostname, origin } = new URL(address);
  return THIS_MACHINE.includes(hostname) || (PUBLIC_URL !== undefined && origin === new URL(PUBLIC_URL).origin);
}

/** Makes the client ARENA_TOKEN's player, or else the model's verified entry, or else a new player. */
export async function signIn(client: ArenaClient, settings: Settings, model: string): Promise<void> {
  const { ARENA_TOKEN, ARENA_OPERATOR_TOKEN, ENV_BASE_URL } = settings;
  const entry = { name: model.split('/').at(-1)!.slice(0, LIMITS.nameLength), model: model.slice(0, 100) };
  if (!ENV_BASE_URL) {
    await client.register({ ...entry, kind: 'agent' });
    console.error("ENV_BASE_URL isn't set, so this plays on an arena of its own and reaches no lasting board.");
  } else if (ARENA_TOKEN) {
    client.token = ARENA_TOKEN;
    await client.me();
  } else if (ARENA_OPERATOR_TOKEN) {
    if (!isOwnArena(client.url, settings))
      throw new Error(
        `ARENA_OPERATOR_TOKEN is sent only to this machine and to PUBLIC_URL. If ${client.url} is your arena, set PUBLIC_URL to it. If not, run with ARENA_OPERATOR_TOKEN empty.`,
      );
    const operator = { url: client.url, token: ARENA_OPERATOR_TOKEN };
    client.token = (await callArena<Credentials>(operator, '/api/operator/models', entry)).token;
    console.error("Playing as the model's verified entry.");
  } else {
    // The token is shown, since it can't be had again.
    const { token } = await client.register({ ...entry, kind: 'agent' });
    console.error(`Registered a new player. To play as it again, set ARENA_TOKEN=${token}`);
  }
}
