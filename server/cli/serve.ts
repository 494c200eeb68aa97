import { readSettings } from '../settings.ts';
import { placeOf } from '../store/open.ts';
import { startNode } from './node.ts';

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const settings = readSettings();
  const node = await startNode(lan ? { ...settings, HOST: '0.0.0.0' } : settings, { lan });
  const stop = (): Promise<void> => node.stop().finally(() => process.exit());
  process.once('SIGTERM', stop).once('SIGINT', stop);
  console.log(`Shield Arena is at ${node.url} (data in ${placeOf(settings)})`);
  if (node.info.public_url) console.log(`Others reach it at ${node.info.public_url}`);
}
