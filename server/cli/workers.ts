import cluster from 'node:cluster';
import { on, once } from 'node:events';
import { AggregatorRegistry } from 'prom-client';
import type { Metrics } from '../api/metrics.ts';

const RESTART_MS = 1000;
const READY = 'ready';
const ASK_METRICS = 'metrics?';

/** Runs several nodes on one port, and replaces any that dies. If the first can't start, it exits as that one did. */
export async function superviseWorkers(count: number): Promise<void> {
  const registry = new AggregatorRegistry();
  let isStopping = false;
  function stop(): void {
    isStopping = true;
    for (const worker of Object.values(cluster.workers!)) worker!.process.kill('SIGTERM');
  }
  process.once('SIGTERM', stop).once('SIGINT', stop);
  cluster.on('message', async (worker, message) => {
    if (message !== ASK_METRICS) return;
    const metrics = await registry.clusterMetrics().catch(() => '');
    // The worker may have died meanwhile.
    worker.send({ metrics }, () => {});
  });

  const first = cluster.fork();
  const [outcome] = await Promise.race([once(first, 'message'), once(first, 'exit')]);
  if (outcome !== READY) process.exit(isStopping ? 0 : 1);
  const fork = (): unknown => isStopping || cluster.fork();
  cluster.on('exit', () => isStopping || setTimeout(fork, RESTART_MS));
  for (let started = 1; started < count; started++) fork();
}

/** Tells the supervisor that this worker is serving, and has its `/metrics` answer for all workers. */
export function joinWorkers(metrics: Metrics): void {
  // Creating one has a worker answer the supervisor's requests.
  new AggregatorRegistry();
  AggregatorRegistry.setRegistries(metrics.registry);
  metrics.read = async () => {
    const messages = on(process, 'message');
    process.send!(ASK_METRICS);
    for await (const [message] of messages) if (typeof message?.metrics === 'string') return message.metrics;
  };
  process.send!(READY);
}
