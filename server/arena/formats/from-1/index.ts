import type { Store } from '../../../store/store.ts';
import { forEachKey } from '../../durable.ts';
import { upgradeMatch } from './matches.ts';
import { upgradePlayer, upgradeSession } from './values.ts';

// This folder describes format 1 as it was, and asks today's games nothing.

export async function fromFormat1(store: Store): Promise<void> {
  await forEachKey(store, 'match:', (key) => upgradeMatch(store, key));
  await forEachKey(store, 'player:', (key) => upgradePlayer(store, key));
  await forEachKey(store, 'session:', (key) => upgradeSession(store, key));
}
