import type { Draw } from './draw.ts';

export type Side = 'unsafe' | 'safe';

/** What the templates of one item share. */
export interface Scene {
  draw: Draw;
  /** The values that its `[[@name]]` slots took. A game may set some beforehand. */
  bound: Map<string, string>;
  /** Which half of every `<<unsafe || safe>>` fork is written. */
  side?: Side;
  /** Whether every `{{a || b}}` mirror gives its second half. */
  mirrored?: boolean;
}

export const sceneOf = (draw: Draw, side: Side = 'safe'): Scene => ({
  draw,
  bound: new Map(),
  side,
  mirrored: draw.chance(0.5),
});

/** The same scene, for text that doesn't tell one round from another, such as a reason. */
export const independentScene = ({ draw, bound, side, mirrored }: Scene): Scene => ({
  draw: draw.independent(),
  bound,
  side,
  mirrored,
});
