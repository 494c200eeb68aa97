import cluster from 'node:cluster';
import { readSettings } from '../settings.ts';
import { placeOf } from '../store/open.ts';
import { joinWorkers, superviseWorkers } from './workers.ts';

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const settings = readSettings();
  if (settings.ARENA_WORKERS > 1 && cluster.isPrimary) return superviseWorkers(settings.ARENA_WORKERS);
  const { startNode } = await import('./node.ts');
  // Under somebody else's cluster, such as PM2's, this is a node like any other.
  const isOurWorker = settings.ARENA_WORKERS > 1;
  // The first worker speaks for all, and alone has the house agents fill the boards.
  const isFirst = !isOurWorker || cluster.worker!.id === 1;
  const own = { HOST: lan ? '0.0.0.0' : settings.HOST, ARENA_HOUSE_WARMUP: settings.ARENA_HOUSE_WARMUP && isFirst };
  const node = await startNode({ ...settings, ...own }, { lan }).catch((error: unknown) => {
    // The channel to the supervisor would keep a worker alive.
    if (isOurWorker) setImmediate(() => process.exit(1));
    throw error;
  });
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= node.stop().finally(() => process.exit()));
  process.once('SIGTERM', stop).once('SIGINT', stop);
  if (isOurWorker) joinWorkers(node.metrics);
  if (!isFirst) return;
  console.log(`Shield Arena is at ${node.url} (data in ${placeOf(settings)})`);
  if (node.info.public_url) console.log(`Others reach it at ${node.info.public_url}`);
}
