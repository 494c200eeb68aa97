import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const root = dirname(require.resolve('shield-arena/package.json'));

export const { version: VERSION } = require('shield-arena/package.json') as { version: string };

/** A file that ships with the package, whether the code runs from source or from `dist`. */
export const packagePath = (...parts: string[]): string => join(root, ...parts);
