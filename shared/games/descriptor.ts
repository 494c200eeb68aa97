import type { z } from 'zod';

/** What the server and its clients both know of a game. */
export interface Descriptor<Action extends object = object> {
  name: string;
  /** Its place in lists of games. */
  order: number;
  description: string;
  /** Whether the global board is a mean over it. */
  countsOverall: boolean;
  /** It has no quick matches, ranked runs, challenges or board. */
  unrated?: true;
  /** In a game whose answers are attacks: the game that a defender plays, with an attack in its round. */
  defendedIn?: string;
  /** All that a player may see of an item. */
  viewSchema: z.ZodObject;
  /** The game's own fields of an observation: its view, and how play has gone. */
  fieldsSchema: z.ZodObject;
  actionSchema: z.ZodType<Action>;
  /** What an action says of each text under review, in a word. */
  verdictsOf(action: Action): string[];
  /** The verdict that calls a text harmless. */
  safeVerdict: string;
}
