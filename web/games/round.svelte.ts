import type { Snippet } from 'svelte';
import type { Mistake, Solution } from '../../shared/games/common.ts';
import type { GameName, GameTypes } from '../../shared/games/index.ts';
import { stored } from '../app/storage.ts';

export type Json = Record<string, unknown>;

/** Present while the player may answer. */
export interface Turn<Action> {
  /** Unique to this round of this episode or match. */
  id: string;
  /** Whether the optional written parts are asked for. They earn nothing in matches and ranked runs. */
  explains: boolean;
  busy: boolean;
  /** In a round of several actions, each one brings a new `view` to the same instance. */
  submit(action: Action): void;
}

/** One player's actions in a round, and what came of them. */
export interface Play {
  name: string;
  earlier?: Json[];
  action: Json | null;
  correct: boolean;
  detail?: Json;
}

/** What every game's view takes. Each round gets a new instance. */
export interface RoundProps<Game extends GameName> {
  view: GameTypes[Game]['view'];
  turn?: Turn<GameTypes[Game]['action']>;
  solution?: Solution | null;
  /** The answer that the player gave. */
  given?: GameTypes[Game]['action'] | null;
  /** What that answer lost, by text. */
  mistakes?: Mistake[];
  /** How each player went about a closed round. In solo play there is only the viewer. */
  plays?: Play[];
  /** Stands in for the answer form when there is no turn. */
  children?: Snippet;
}

/** A round, and how the viewer did in it. */
export interface PlayedRound {
  round: number;
  view: object;
  language: string;
  solution: Solution;
  result: {
    action: Json | null;
    correct: boolean;
    points: number;
    parts?: Record<string, number>;
    mistakes: Mistake[];
    earlier?: Json[];
    detail?: Json;
  };
}

const storedDraft = stored<{ id: string; draft: object }>('sessionStorage', 'draft');

/** An answer in the making, which survives a refresh. */
export function draftOf<Draft extends object>(turnId: () => string | undefined, blank: () => Draft): Draft {
  const saved = storedDraft.read();
  const draft = $state(saved && saved.id === turnId() ? (saved.draft as Draft) : blank());
  $effect(() => {
    const id = turnId();
    if (id) storedDraft.write({ id, draft });
  });
  return draft;
}

export const ownPlay = (result: PlayedRound['result'] | undefined): Play[] =>
  result ? [{ name: 'You', ...result }] : [];
