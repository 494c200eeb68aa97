// Writes the pages that follow from the source: `npm run docs`.
import { writeFileSync } from 'node:fs';
import { packagePath } from '../../server/package.ts';
import { gallery } from './gallery.ts';
import { reference } from './reference.ts';

writeFileSync(packagePath('docs/reference.md'), reference());
writeFileSync(packagePath('docs/gallery.md'), gallery());
