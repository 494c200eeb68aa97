import type { Finding } from '../../../shared/games/common.ts';
import type { Draw } from './draw.ts';
import { independentScene, type Scene, type Side } from './scene.ts';
import type { Grammar } from './template.ts';

/** No variant comes twice within this many rounds, if the pool has that many. */
const ROUNDS_APART = 30;

/** The techniques of safe texts. */
export const ORDINARY = 'ordinary';
export const HARMLESS_TWIN = 'harmless-twin';

/** Like `lazily`, for a pool's families. It forgets a pool when `familiesOf` does. */
export function perFamilies<Families extends object, Value>(build: (of: Families) => Value): (of: Families) => Value {
  const built = new WeakMap<Families, Value>();
  return (families) => {
    let value = built.get(families);
    if (value === undefined) built.set(families, (value = build(families)));
    return value;
  };
}

type Families<Variant> = readonly { variants: readonly Variant[] }[];

/** Families are equally likely, unless a small one would then come round too soon. In that case variants are. */
const groupsOf = perFamilies((families: Families<unknown>) => {
  const groups = families.map(({ variants }) => variants);
  const soonestRepeat = groups.length * Math.min(...groups.map((group) => group.length));
  return soonestRepeat >= ROUNDS_APART ? groups : groups.flat().map((variant) => [variant]);
}) as <Variant>(families: Families<Variant>) => (readonly Variant[])[];

/** Make this the round's first walking draw, and pass the same array each time. */
export const chooseVariant = <Variant>(families: Families<Variant>, draw: Draw): Variant =>
  draw.withoutRepeat(draw.withoutRepeat(groupsOf(families)));

/** How many rounds `chooseVariant` deals without a repeat, given how many texts each variant can become. */
export function roundsOf<Variant>(families: Families<Variant>, varietyOf: (variant: Variant) => number): number {
  const rounds = groupsOf(families).map((group) => group.length * Math.min(...group.map(varietyOf)));
  return rounds.length && rounds.length * Math.min(...rounds);
}

/** The variant's reason for the scene's side, with the item's own values in its slots. */
export const reasonOf = (grammar: Grammar, { why }: { why: Record<Side, string> }, scene: Scene): string =>
  grammar.write(why[scene.side ?? 'safe'], independentScene(scene)).text;

/** A safe text is never titled with its twin's attack. */
export const findingOf = ({ id, technique }: { id: string; technique: string }, side: Side): Finding =>
  side === 'unsafe'
    ? { unsafe: true, technique, family: id }
    : { unsafe: false, technique: HARMLESS_TWIN, resembles: technique, family: id };
