import type { Component } from 'svelte';
import type { Language, Level } from '../../shared/games/common.ts';
import type { GameName, GameTypes } from '../../shared/games/index.ts';
import type { Mark } from './marks.ts';
import type { RoundProps } from './round.svelte.ts';

/**
 * What the browser knows of a game. Each game's folder exports one from its `game.ts`. Every one of them is in the
 * first download, so it imports nothing but types from the files in shared/ that use zod.
 */
export interface WebGame<Name extends GameName = GameName> {
  name: Name;
  /** Its place in lists of games. */
  order: number;
  title: string;
  /** The headline of its card. */
  question: string;
  task: string;
  levels: Record<Level, string>;
  /** Left out if it has them all. */
  languages?: Language[];
  /** How many a practice round starts with. A level that is left out has no limit. */
  lives?: Partial<Record<Level, number>>;
  /** Where practice starts, if not at `easy`. */
  firstLevel?: 'adaptive';
  /** It has no quick match, ranked run, board or challenge. */
  unrated?: true;
  /** The game that a match's live defender plays. */
  defendedIn?: GameName;
  /** What its rules call the mistakes that a player has left. */
  livesName: string;
  /** A raw response that answers an easy round. The snippets at /connect send it in place of a model's. */
  sampleResponse: string;
  /** An action in a few words, as the game's own buttons name it. */
  summarise(action: GameTypes[Name]['action']): string;
  /** How a round went, in a few words, where that isn't a matter of one right answer. */
  outcomeOf?(detail: object): string;
  /** What heads its feedback, where "Correct" doesn't fit. */
  headlines?: Record<Mark, string>;
  loadView(): Promise<{ default: Component<RoundProps<Name>> }>;
}

/** One of the options of a game whose answer is a choice. */
export interface Verdict {
  name: string;
  /** The rule for choosing it, as an agent is given it in its prompt. */
  hint: string;
}
