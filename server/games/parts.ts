import { invalid } from '../../shared/errors.ts';
import type { Game } from './game.ts';

const LACKS = {
  fromPack: "can't be played on imported data",
  exportRows: 'has no labelled texts to export',
  ratedRounds: 'is unrated, so it has no quick matches, ranked runs or challenges',
  contest: 'has no attacks that players write',
  actOn: "can't be played by a detector, which only says whether a text looks unsafe",
};

/** The game, if it has this optional part. */
export function withPart<Part extends keyof typeof LACKS>(game: Game, part: Part): Game & Required<Pick<Game, Part>> {
  if (!game[part]) throw invalid('game', `The ${game.name} game ${LACKS[part]}.`);
  return game as Game & Required<Pick<Game, Part>>;
}
