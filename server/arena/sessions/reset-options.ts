import { invalid, parse } from '../../../shared/errors.ts';
import { resetSchema, type ResetOptions } from '../../../shared/openenv.ts';

const MOST_NAMED = 20;
const SEAT_OPTIONS = new Set(['token', 'ranked', 'match', 'episode_id', 'on_invalid']);

/** Unknown keys are allowed, since trainers pass whole data set rows. The first observation names them. */
export function readReset(input: unknown): { options: ResetOptions; unknownKeys: string[] } {
  const options = parse(resetSchema, input ?? {});
  if (options.match && options.ranked) throw invalid('ranked', 'Give `match` or `ranked`, not both.');
  const isSeat = options.match || options.ranked;
  const hasEffect = (key: string): boolean => (isSeat ? SEAT_OPTIONS.has(key) : Object.hasOwn(resetSchema.shape, key));
  const unknownKeys = Object.keys(input ?? {}).filter((key) => !hasEffect(key));
  return { options, unknownKeys: unknownKeys.slice(0, MOST_NAMED).map((key) => key.slice(0, 64)) };
}
