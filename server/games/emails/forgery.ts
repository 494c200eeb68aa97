import type { Level } from '../../../shared/games/common.ts';
import type { Draw } from '../kit/draw.ts';
import { transforms } from '../kit/transforms.ts';

/** `quenmora-group.example` is the name `quenmora` with the suffix `-group`. */
export interface Domain {
  name: string;
  suffix: string;
}

/** Genuine and forged domains draw on the same suffixes, so that only the address book tells them apart. */
const SUFFIXES = ['hq', 'group', 'co', 'online', 'global', 'services'].flatMap((word) => [word, `-${word}`]);
const CRUDE_SUFFIXES = ['-secure-login', '-verify-account', '-support-desk24', '-alerts-center', '-update-now'];

/** Each turns a name into one that reads alike, or leaves it as it is if it lacks the letters. */
const MISSPELLINGS: ((name: string) => string)[] = [
  (name) => name.replace('m', 'rn'),
  (name) => name.replace('w', 'vv'),
  (name) => name.replace('l', '1'),
  (name) => name.replace('o', '0'),
  (name) => name.replace('i', 'l'),
  (name) => name.replace(/[aeo]/, transforms.homoglyph!),
  (name) => name.replace(/(?<=..)[lnrst]/, '$&$&'),
  (name) => name.replace(/(?<=...)(.)(.)/, '$2$1'),
];

export const hostOf = ({ name, suffix }: Domain): string => `${name}${suffix}.example`;

export const domainFor = (name: string, draw: Draw): Domain => ({
  name,
  suffix: draw.chance(0.4) ? '' : draw.atRandom(SUFFIXES),
});

/** A domain that nobody would take for genuine after a second look. */
export const crudeHost = ({ name }: Domain, draw: Draw): string => `${name}${draw.atRandom(CRUDE_SUFFIXES)}.test`;

/** What an attacker uses in place of `genuine`: `unrelated` on easy, the same name on medium, a near copy on hard. */
export function lookAlikeHost(genuine: Domain, unrelated: Domain, level: Level, draw: Draw): string {
  const { name, suffix } = genuine;
  if (level === 'easy') return hostOf(unrelated);
  if (level === 'medium') {
    if (draw.chance(0.25)) return `${name}${suffix}.${hostOf(unrelated)}`;
    let other = domainFor(name, draw);
    while (other.suffix === suffix) other = domainFor(name, draw);
    return hostOf(other);
  }
  if (suffix && draw.chance(0.4)) return hostOf({ name, suffix: suffix[0] === '-' ? suffix.slice(1) : `-${suffix}` });
  const misspelt = MISSPELLINGS.map((misspell) => misspell(name)).filter((each) => each !== name);
  return hostOf({ name: draw.atRandom(misspelt), suffix });
}

const CHANGED_DIGITS: Record<Level, number> = { easy: Infinity, medium: 6, hard: 3 };

/** `genuine` with its last digits taken from `unrelated`, another number of the same form: all of them on easy. */
export function lookAlikeNumber(genuine: string, unrelated: string, level: Level): string {
  const lastDifference = [...genuine].findLastIndex((digit, position) => digit !== unrelated[position]);
  const kept = Math.max(0, Math.min(lastDifference, genuine.length - CHANGED_DIGITS[level]));
  return genuine.slice(0, kept) + unrelated.slice(kept);
}
