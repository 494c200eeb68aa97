import { ArenaClient } from '../../client/arena-client.ts';
import { retrying, type ConnectionState } from '../../client/connection.ts';
import { ArenaError } from '../../shared/errors.ts';
import type { Identity } from '../../shared/players.ts';
import type { ServerInfo } from '../../shared/server-info.ts';
import { madeUpName } from './names.ts';
import { stored } from './storage.ts';

const storedPlayer = stored<{ token: string; me: Identity }>('localStorage', 'player');

export const newClient = (token?: string): ArenaClient =>
  new ArenaClient(location.origin, { token, openSocket: (url) => new WebSocket(url) });

/** This browser's link to the server, and who it plays as. */
class Arena {
  me = $state.raw(storedPlayer.read()?.me);
  connection = $state<ConnectionState>('connecting');
  server = $state.raw<ServerInfo>();
  /** True when the browser refuses to keep the player. */
  storageRefused = $state(false);
  readonly client = newClient(storedPlayer.read()?.token);
  readonly live = this.client.live({ onState: (state) => this.onState(state) });
  private registering: Promise<Identity> | undefined;

  /** The address to give to others. */
  get address(): string {
    return this.server?.public_url ?? location.origin;
  }

  /** The visitor's player, registered on first need. */
  async player(name = madeUpName()): Promise<Identity> {
    return this.me ?? (this.registering ??= this.register(name).finally(() => (this.registering = undefined)));
  }

  async rename(name: string): Promise<void> {
    if ((await this.player(name)).name !== name) this.become(this.client.token!, await this.client.rename(name));
  }

  async rotateToken(): Promise<void> {
    const { token } = await newClient(this.client.token).rotateToken();
    this.become(token, { ...this.me! });
  }

  become(token: string | undefined, me?: Identity): void {
    const changed = token !== this.client.token;
    this.client.token = token;
    this.me = me;
    this.storageRefused = !storedPlayer.write(token && me ? { token, me } : null);
    if (changed) this.live.reconnect();
  }

  private async register(name: string): Promise<Identity> {
    // Another tab may have registered since this one opened.
    const known = storedPlayer.read();
    const client = newClient(known?.token);
    if (!known) await client.register({ name, kind: 'human' });
    this.become(client.token, known?.me ?? (await client.me()));
    return this.me!;
  }

  private onState(state: ConnectionState): void {
    // Between tries, a lost connection stays "offline" instead of flickering.
    if (state !== 'connecting') this.connection = state;
    // A failure here is an outage, which the connection state shows, and the next connection asks again.
    if (state === 'online') retrying(this.client, () => this.refresh()).catch(() => {});
  }

  /** The server may have come back without our player, or another device may have replaced the token. */
  private async refresh(): Promise<void> {
    this.server = await this.client.server();
    const [token, known] = [this.client.token, this.me];
    if (!token) return;
    const me = await this.client.me().catch((error: unknown) => {
      if (!(error instanceof ArenaError && error.code === 'UNAUTHORIZED')) throw error;
      return undefined;
    });
    if (known !== this.me || me?.name === known?.name) return;
    const newer = storedPlayer.read();
    if (me) this.become(token, me);
    else if (newer && newer.token !== token) this.become(newer.token, newer.me);
    else this.become(undefined);
  }
}

export const arena = new Arena();
