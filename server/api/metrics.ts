import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import { GAME_NAMES } from '../../shared/games/index.ts';
import type { Arena } from '../arena/arena.ts';

/** One node's figures, for Prometheus. */
export class Metrics {
  readonly registry = new Registry();
  readonly sockets = new Gauge({ name: 'arena_sockets', help: 'Open WebSockets.', registers: [this.registry] });
  readonly errors = new Counter({
    name: 'arena_errors_total',
    help: 'Errors sent to callers.',
    labelNames: ['code'],
    registers: [this.registry],
  });
  readonly backgroundFailures = new Counter({
    name: 'arena_background_failures_total',
    help: 'Failures of background work, which is tried again.',
    registers: [this.registry],
  });

  /** In Prometheus's text format. A node that is one of several workers replaces this, to answer for them all. */
  read = (): Promise<string> => this.registry.metrics();

  observe(arena: Arena): void {
    const registers = [this.registry];
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    new Gauge({
      name: 'arena_matches',
      help: 'Matches that this node holds a replica of.',
      registers,
      collect() {
        this.set(arena.matches.rooms.all().length);
      },
    });
    new Counter({
      name: 'arena_steps_total',
      help: 'Solo steps graded.',
      labelNames: ['game'],
      registers,
      collect() {
        this.reset();
        for (const game of GAME_NAMES) this.inc({ game }, arena.sessions.stepsOf(game));
      },
    });
  }
}
