import { readSettings } from '../../server/settings.ts';
import { openStore } from '../../server/store/open.ts';
import { atEnd, newStore, onBothStores } from '../support/nodes.ts';
import { storeContract } from './contract.ts';

onBothStores('the storage port', (kind) =>
  storeContract(async () => {
    const store = await openStore(readSettings(newStore(kind)));
    atEnd(() => store.close());
    return store;
  }),
);
