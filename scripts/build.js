import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildServer, buildWeb, install, root } from './checkout.js';

// `npm install PATH` runs this in a fresh clone without installing the clone's own packages.
if (!existsSync(join(root, 'node_modules/typescript'))) install();
buildServer();
buildWeb();
