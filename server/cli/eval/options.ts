import type { Split } from '../../../shared/games/common.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { ResetOptions } from '../../../shared/openenv.ts';

export interface DetectorOptions {
  model?: string;
  raw?: boolean;
  classifier?: string;
  command?: string;
  agent?: string;
  name?: string;
  threshold: number;
  label?: string[];
  timeout: number;
  maxTokens?: number;
}

export interface PlanOptions extends Pick<
  ResetOptions,
  'level' | 'language' | 'ranked' | 'match' | 'challenge' | 'invite'
> {
  game?: GameName;
  split: Split;
  pack?: string;
  /** The path of a match's download. */
  attacks?: string;
  episodes?: number;
  rounds?: number;
  limit?: number;
  seed: number;
}

export interface EvalOptions extends DetectorOptions, PlanOptions {
  concurrency?: number;
  failUnder?: string[];
  failOver?: string[];
  output?: string;
}
