import { customAlphabet } from 'nanoid';
import { hasReason } from '../../client/connection.ts';
import { ArenaError } from '../../shared/errors.ts';
import type { Identity } from '../../shared/players.ts';
import { arena, newClient } from './arena.svelte.ts';
import { madeUpName } from './names.ts';
import { stored } from './storage.ts';

interface Login {
  me: Identity;
  /** Missing once the server has refused it. */
  token?: string;
  /** The secret of a new token that was asked for. Until the reply comes, either token may be the one that works. */
  nextSecret?: string;
}

const storedLogin = stored<Login>('localStorage', 'player');

/** Who the token is, or undefined if the server refuses it. */
async function ownerOf(token: string): Promise<Identity | undefined> {
  try {
    return await newClient(token).me();
  } catch (error) {
    if (!hasReason(error, 'UNAUTHORIZED')) throw error;
  }
}

/** A login as the server now sees it. */
async function check(login: Login): Promise<Login> {
  const me = await ownerOf(login.token!);
  if (me) return { ...login, me };
  if (!login.nextSecret) return { me: login.me };
  return check({ token: `${login.me.player_id}.${login.nextSecret}`, me: login.me });
}

const isSame = (a: Login | null, b: Login): boolean => JSON.stringify(a) === JSON.stringify(b);

const newSecret = customAlphabet('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789', 32);

/** Who this browser plays as. Storage holds the truth, so that all of its tabs agree. */
class Account {
  /** True when the browser refuses to keep the player. */
  storageRefused = $state(false);
  private login = $state.raw<Login | null>(null);
  private registering: Promise<void> | undefined;

  readonly token = $derived(this.login?.token);
  readonly me = $derived(this.token ? this.login!.me : undefined);
  readonly id = $derived(this.me?.player_id);
  /** The player whose token has stopped working on this device. */
  readonly signedOutAs = $derived(this.token ? undefined : this.login?.me);

  constructor() {
    this.load();
    storedLogin.watch(() => this.load());
  }

  /** The visitor's player, registered on first need. Somebody who was signed out must choose what happens next. */
  async player(name = madeUpName()): Promise<Identity> {
    if (!this.login) await (this.registering ??= this.register(name).finally(() => (this.registering = undefined)));
    if (!this.me) throw new ArenaError('UNAUTHORIZED', 'This device is signed out.');
    return this.me;
  }

  async rename(name: string): Promise<void> {
    if ((await this.player(name)).name === name) return;
    const me = await arena.client.rename(name);
    this.save({ ...this.login, me });
  }

  async replaceToken(): Promise<void> {
    await this.refresh();
    const me = await this.player();
    // A second try keeps the first one's secret, since the first may yet arrive.
    const { nextSecret = newSecret() } = this.login!;
    this.save({ ...this.login!, nextSecret });
    const { token } = await newClient(this.token).rotateToken(nextSecret);
    this.signIn(token, me);
  }

  signIn(token: string, me: Identity): void {
    this.save({ token, me });
  }

  forget(): void {
    this.save(null);
  }

  async delete(): Promise<void> {
    await newClient(this.token).deleteMe();
    this.forget();
  }

  /** Another device may have renamed the player, deleted it or replaced its token. */
  async refresh(): Promise<void> {
    const { login } = this;
    if (!login?.token) return;
    const checked = await check(login);
    // What this tab or another has saved meanwhile is newer.
    if (isSame(storedLogin.read(), login) && !isSame(checked, login)) this.save(checked);
  }

  private async register(name: string): Promise<void> {
    const client = newClient();
    const { token } = await client.register({ name, kind: 'human' });
    const me = await client.me();
    // Another tab may have registered meanwhile, and may be playing already.
    this.save(storedLogin.read() ?? { token, me });
  }

  private save(login: Login | null): void {
    this.storageRefused = !storedLogin.write(login);
    this.load();
  }

  private load(): void {
    const login = storedLogin.read();
    this.login = login;
    arena.useToken(login?.token);
  }
}

export const account = new Account();
