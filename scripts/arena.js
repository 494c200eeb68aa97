// The shield-arena command, run from a checkout: it installs and builds first where it has to.
import { buildServer, buildWeb, install } from './checkout.js';

try {
  install();
  buildServer();
  buildWeb();
} catch (error) {
  console.error(`shield-arena: ${error.message}`);
  process.exit(1);
}
await import('../dist/server/cli/main.js');
