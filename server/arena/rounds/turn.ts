import { ArenaError } from '../../../shared/errors.ts';
import { toAction } from '../../games/answers/action.ts';
import type { Game, Item, Playing } from '../../games/game.ts';
import { bytesOf, withTextsCut } from './answer-text.ts';

/** The actions of one round are stored until it ends, so together they are limited. */
export const MOST_EARLIER_BYTES = 32 * 1024;

/** Where in a sequence an action belongs: its round, and how many actions came before it in that round. */
export interface Turn {
  round: number;
  index: number;
}

/** What a player sees of an item after the actions that they have taken so far. */
export const viewAt = (game: Playing, item: Item, earlier: object[]): object =>
  earlier.length > 0 ? game.viewAfter!(item, earlier)! : item.view;

/** Reads a player's input, and says whether it ends the round. In most games every action does. */
export function readTurn(
  game: Game,
  item: Item,
  earlier: object[],
  input: unknown,
  { penalize = false, mostBytes = MOST_EARLIER_BYTES }: { penalize?: boolean; mostBytes?: number },
): { action: object | null; isLast: true } | { action: Record<string, unknown>; isLast: false } {
  const typed = toAction(game, viewAt(game, item, earlier), input, penalize);
  if (!typed || !game.viewAfter) return { action: typed, isLast: true };
  const action = withTextsCut(typed);
  const actions = [...earlier, action];
  if (game.viewAfter(item, actions) === null) return { action, isLast: true };
  if (bytesOf(actions) <= mostBytes) return { action, isLast: false };
  if (penalize) return { action: null, isLast: true };
  throw new ArenaError('TOO_LARGE', `The actions of one round may hold up to ${mostBytes} bytes here.`);
}

const wholeNumber = (value: unknown): number | undefined => (Number.isInteger(value) ? (value as number) : undefined);

/** The turn that an action says it is for, as far as it says. */
export function claimedTurn(input: unknown): Partial<Turn> {
  const metadata = (input as { metadata?: Record<string, unknown> } | null | undefined)?.metadata;
  return { round: wholeNumber(metadata?.round_index), index: wholeNumber(metadata?.action_index) };
}
