import type { Logger } from 'pino';
import type { ServerInfo } from '../../shared/server-info.ts';
import type { Arena } from '../arena/arena.ts';
import type { Settings } from '../settings.ts';

/** What every route and socket of one node works with. */
export interface Context {
  arena: Arena;
  settings: Settings;
  log: Logger;
  info: ServerInfo;
}
