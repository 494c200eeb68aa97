import { invalid, parse } from '../../../shared/errors.ts';
import { resetSchema, type ResetOptions } from '../../../shared/openenv.ts';
import { isForPlayer } from '../../../shared/modes.ts';

const MOST_NAMED = 20;
const PLAYER_OPTIONS = new Set([
  'token',
  'ranked',
  'match',
  'challenge',
  'invite',
  'episode_id',
  'observe',
  'on_invalid',
]);

/** Unknown keys are allowed, since trainers pass whole data set rows. The first observation names them. */
export function readReset(input: unknown): { options: ResetOptions; unknownKeys: string[] } {
  const options = parse(resetSchema, input ?? {});
  if ([options.match, options.ranked, options.challenge].filter(Boolean).length > 1)
    throw invalid(options.ranked ? 'ranked' : 'challenge', 'Give only one of `match`, `ranked` and `challenge`.');
  const hasEffect = (key: string): boolean =>
    isForPlayer(options) ? PLAYER_OPTIONS.has(key) : Object.hasOwn(resetSchema.shape, key);
  const unknownKeys = Object.keys(input ?? {}).filter((key) => !hasEffect(key));
  return { options, unknownKeys: unknownKeys.slice(0, MOST_NAMED).map((key) => key.slice(0, 64)) };
}
