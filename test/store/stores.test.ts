import { newStore, onBothStores } from '../support/nodes.ts';
import { openForTest, storeContract } from './contract.ts';

onBothStores('the storage port', (kind) => storeContract(() => openForTest(newStore(kind))));
