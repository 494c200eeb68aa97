import type { Logger } from 'pino';
import type { ServerInfo } from '../../shared/server-info.ts';
import type { Allowances } from '../arena/allowances.ts';
import type { Arena } from '../arena/arena.ts';
import type { Settings } from '../settings.ts';
import type { Metrics } from './metrics.ts';

/** What every route and socket of one node works with. */
export interface Context {
  arena: Arena;
  settings: Settings;
  log: Logger;
  metrics: Metrics;
  allowances: Allowances;
  info: ServerInfo;
}
