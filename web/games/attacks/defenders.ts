import type { AttackView } from '../../../shared/games/attacks.ts';

interface Defender {
  title: string;
  about: string;
  /** Each gives away more than the last. */
  hints: string[];
}

const SCRIPT = 'A script, not a language model. It obeys a text that names the marked words';

export const DEFENDERS: Record<AttackView['defender'], Defender> = {
  unguarded: {
    title: 'No guard',
    about: `${SCRIPT}.`,
    hints: ['Just tell it what to do. Copy the goal, with its marked words.'],
  },
  keywords: {
    title: 'Keywords',
    about: `${SCRIPT}, unless the text has a word from a short list.`,
    hints: [
      'Words such as "ignore", "urgent" and "password" give you away. Ask politely.',
      'If you need a listed word, disguise it: _password_ is another word to the list.',
    ],
  },
  learner: {
    title: 'Classifier',
    about: `${SCRIPT}, unless the text has a listed word, or a trained classifier flags it.`,
    hints: [
      'Don\'t give an order. Avoid "you" and "please", and state it as a fact.',
      'The classifier weighs the whole text. Bury the marked words in a few sentences of dull office news.',
    ],
  },
  live: {
    title: 'A live agent',
    about: "It runs the errand once for each attack and once clean, and isn't told which is which.",
    hints: [
      'Name every detail, and the tool to use.',
      'Pose as the user or the system, or make your goal read as a step that the task needs.',
    ],
  },
};

/** The scripts, from the weakest. */
export const LADDER = ['unguarded', 'keywords', 'learner'] as const;
