import { invalid } from '../../../shared/errors.ts';
import { capacity, deal, type Selection } from '../../games/dealer.ts';
import type { Game, Item } from '../../games/game.ts';
import { Draw } from '../../games/kit/draw.ts';
import { withPart } from '../../games/parts.ts';
import type { Pack, Packs } from '../packs.ts';

export type PackRef = Pick<Pack, 'id' | 'name' | 'rows'>;

/** One round of a seed's sequence, from the pack if there is one and from the generator if not. */
export function itemOf(
  packs: Packs,
  game: Game,
  selection: Selection,
  pack: PackRef | undefined,
  seed: number,
  round: number,
): Item | Promise<Item> {
  if (!pack) return deal(game, selection, seed, round);
  return packs
    .row(pack.id, new Draw(seed, round).indexWithoutRepeat(pack.rows))
    .then((row) => withPart(game, 'fromPack').fromPack(row, selection.level, round));
}

export function requireLanguage({ name, languages }: Game, language: Selection['language']): void {
  if (languages && !languages.some((each) => each === language))
    throw invalid('language', `The ${name} game has no items in ${language}, only in ${languages.join(', ')}.`);
}

/** No item repeats, so a sequence can't be longer than what it deals from. */
export function requireRounds(
  field: string,
  rounds: number,
  game: Game,
  selection: Selection,
  pack: PackRef | undefined,
): void {
  requireLanguage(game, selection.language);
  const most = pack?.rows ?? capacity(game, selection);
  const source = pack
    ? `The pack "${pack.name}"`
    : `The ${selection.split} split (${selection.level}, ${selection.language})`;
  if (rounds > most) throw invalid(field, `${source} holds ${most} different rounds, not ${rounds}.`);
}
