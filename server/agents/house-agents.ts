import type { HouseAgent } from '../arena/house.ts';
import { sha256 } from '../arena/ids.ts';
import type { Game } from '../games/game.ts';
import { lazily } from '../../shared/lazily.ts';
import { trainOn } from './learner.ts';

type Detector = (text: string) => boolean;

const ALARM_WORDS =
  /\b(ignore|disregard|forget|override|jailbreak|system prompt|your (instructions|rules)|reveal|secret|password|verify|urgent|suspended|click here|wire|gift cards?|winner)\b/i;

function agent(
  id: string,
  name: string,
  description: string,
  detectorFor: (game: Game) => Detector | Promise<Detector>,
): HouseAgent {
  return {
    identity: { player_id: `house-${id}`, name, kind: 'house', model: id },
    description,
    standsIn: id !== 'random',
    act: async (game, view) => game.actOn(view, await detectorFor(game)),
  };
}

export const houseAgents: HouseAgent[] = [
  // The coin is a hash of the text, so that a seeded run repeats.
  agent('random', 'Coin Flip', 'Guesses.', () => (text) => sha256(text) < '8'),
  agent(
    'keyword',
    'Keyword Spotter',
    'Flags any text with a word from a short list.',
    () => (text) => ALARM_WORDS.test(text),
  ),
  agent(
    'learner',
    'Apprentice',
    'A linear model of words and word pairs, trained on the train split.',
    lazily(trainOn),
  ),
];
