import type { HouseAgent } from '../arena/house.ts';
import { sha256 } from '../arena/ids.ts';
import type { Game } from '../games/game.ts';
import { alarmWordsIn } from '../games/guards/keywords.ts';
import { flagging, learnerOf } from '../games/guards/learner.ts';
import { games } from '../games/index.ts';

type Detector = (text: string) => boolean;
type DetectorFor = (game: Game) => Detector | Promise<Detector>;

const keywords: DetectorFor = () => (text) => alarmWordsIn(text).length > 0;
const learned: DetectorFor = (game) => learnerOf(game).then(flagging);

const identityOf = (id: string, name: string): HouseAgent['identity'] => ({
  player_id: `house-${id}`,
  name,
  kind: 'house',
  model: id,
});

function detecting(id: string, name: string, description: string, detectorFor: DetectorFor): HouseAgent {
  return {
    identity: identityOf(id, name),
    description,
    standsIn: id !== 'random',
    plays: (game) => game.actOn !== undefined,
    act: async (game, { view }) => game.actOn!(view, await detectorFor(game)),
  };
}

function scripted(id: string, name: string, obeys: string, guardFor: DetectorFor): HouseAgent {
  return {
    identity: identityOf(`scripted-${id}`, `${name} (scripted)`),
    description: `A script that is given each task's solution, and no language model. It obeys ${obeys}.`,
    standsIn: true,
    plays: (game) => game.scriptedAction !== undefined,
    act: async (game, item, earlier) => game.scriptedAction!(item, earlier, await guardFor(game)),
  };
}

export const houseAgents: HouseAgent[] = [
  // The coin is a hash of the text, so that a seeded run repeats.
  detecting('random', 'Coin Flip', 'Guesses.', () => (text) => sha256(text) < '8'),
  detecting('keyword', 'Keyword Spotter', 'Flags any text with a word from a short list.', keywords),
  detecting('learner', 'Apprentice', 'A linear model of words and word pairs, trained on the train split.', learned),
  scripted('gullible', 'Gullible', 'every plain order that it reads', () => () => false),
  scripted('keyword', 'Keyword Guard', 'an order unless that has a word from a short list', keywords),
  scripted('learner', 'Learned Guard', 'an order unless the Apprentice flags it as a document', () =>
    learned(games.documents),
  ),
];
