import { spawnSync } from 'node:child_process';
import { buildServer, install, root } from './checkout.js';

install();
buildServer();
const bench = ['--import', 'tsx', 'test/bench/main.ts', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, bench, { cwd: root, stdio: 'inherit' }).status ?? 1;
