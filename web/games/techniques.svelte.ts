import type { Finding, Solution } from '../../shared/games/common.ts';
import type { GameName } from '../../shared/games/index.ts';
import type { Technique, Techniques } from '../../shared/techniques.ts';
import { arena } from '../app/arena.svelte.ts';
import { safeText } from '../text/safe-text.ts';
import { inWords } from '../ui/format.ts';

const distinct = (texts: string[]): string[] => texts.filter((text, at) => texts.indexOf(text) === at);

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

let known = $state.raw<Techniques['techniques']>();
let loading: Promise<Techniques['techniques']> | undefined;

export async function loadTechniques(): Promise<Techniques['techniques']> {
  loading ??= arena.client.techniques();
  try {
    known = await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
  return known;
}

/** For a page that can do without: until the titles come, an id stands in for each. */
export function loadTitles(): void {
  loadTechniques().catch(() => {});
}

/** Undefined until `loadTechniques` has finished, and for a label that has no lesson. */
export const techniqueOf = (game: GameName, id: string | undefined): Technique | undefined =>
  known?.[game].find((technique) => technique.id === id);

export const titleOf = (game: GameName, id: string): string => techniqueOf(game, id)?.title ?? capitalised(inWords(id));

/** The techniques that an item uses, or that it only looks like. */
export function lessonsFor(game: GameName, { findings }: Solution): Technique[] {
  const ids = distinct(findings.map(({ technique, resembles }) => resembles ?? technique));
  return ids.flatMap((id) => techniqueOf(game, id) ?? []);
}

function labelOf(game: GameName, { unsafe, technique, resembles, category }: Finding): string {
  if (category) return safeText(category);
  if (resembles) return `Harmless twin of: ${titleOf(game, resembles)}`;
  // An imported row says whether it is an attack, but not which.
  return unsafe ? (techniqueOf(game, technique)?.title ?? 'Attack') : 'Harmless';
}

/** What an item's texts are, each in a few words. */
export const labelsFor = (game: GameName, { findings }: Solution): string[] =>
  distinct(findings.map((finding) => labelOf(game, finding)));
