import { spawnSync } from 'node:child_process';
import { buildWeb, install, root } from './checkout.js';

install();
buildWeb();
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, vitest, { cwd: root, stdio: 'inherit' }).status ?? 1;
