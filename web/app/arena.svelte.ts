import { ArenaClient } from '../../client/arena-client.ts';
import type { ConnectionState } from '../../client/connection.ts';
import type { ServerInfo } from '../../shared/server-info.ts';

export const newClient = (token?: string): ArenaClient =>
  new ArenaClient(location.origin, { token, openSocket: (url) => new WebSocket(url) });

/** This browser's link to the server. `account` says who it plays as. */
class Arena {
  connection = $state<ConnectionState>('connecting');
  server = $state.raw<ServerInfo>();
  readonly client = newClient();
  readonly live = this.client.live({ onState: (state) => this.onState(state) });

  /** The address to give to others. */
  get address(): string {
    return this.server?.public_url ?? location.origin;
  }

  /** Whether that address leads any other device to itself, and not to the arena. */
  get isLocalOnly(): boolean {
    return /^(localhost$|127\.|\[::1\])/.test(new URL(this.address).hostname);
  }

  useToken(token: string | undefined): void {
    if (token === this.client.token) return;
    this.client.token = token;
    this.live.reconnect();
  }

  async refresh(): Promise<void> {
    this.server = await this.client.server();
  }

  private onState(state: ConnectionState): void {
    // Between tries, a lost connection stays "offline" instead of flickering.
    if (state !== 'connecting') this.connection = state;
  }
}

export const arena = new Arena();
