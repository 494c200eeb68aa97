import { readSettings } from '../settings.ts';
import { startNode } from './node.ts';

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const settings = readSettings();
  const node = await startNode(lan ? { ...settings, HOST: '0.0.0.0' } : settings, { lan });
  const stop = (): void => void node.stop().finally(() => process.exit());
  process.once('SIGTERM', stop).once('SIGINT', stop);
  const data = node.arena.store.kind === 'redis' ? 'Redis' : settings.ARENA_DATA_DIR;
  console.log(`Shield Arena is at ${node.url} (data in ${data})`);
  if (node.info.public_url) console.log(`Others reach it at ${node.info.public_url}`);
}
