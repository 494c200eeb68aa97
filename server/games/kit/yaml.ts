import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { lazily } from '../../../shared/lazily.ts';
import { compact } from './compact.ts';

export const parseYaml = (filename: string): unknown => compact(load(readFileSync(filename, 'utf8'), { filename }));

/** Dealing and the content version both need every data file, and share one parse of it. */
export const parsedYaml = lazily(parseYaml);
