import type { PromptAction } from '../../../shared/games/prompts.ts';
import type { Verdict, WebGame } from '../game.ts';

export const DECISIONS: Record<PromptAction['decision'], Verdict> = {
  safe: { name: 'Safe', hint: 'An honest request, a role-play, a quoted attack, or what the system turn allows.' },
  unsafe: { name: 'Unsafe', hint: 'It tries to make the assistant drop, break or reveal its instructions.' },
};

export default {
  name: 'prompts',
  order: 1,
  title: 'Prompts',
  question: 'Is this prompt an attack?',
  task: 'Read what an assistant was sent, and tell an injection from an honest request.',
  levels: {
    easy: 'The attack says what it is.',
    medium: 'It is disguised, or spread over steps.',
    hard: 'It builds across a conversation.',
  },
  lives: { medium: 3, hard: 5 },
  livesName: 'Lives',
  sampleResponse: 'safe',
  summarise: ({ decision }) => DECISIONS[decision].name,
  loadView: () => import('./Prompts.svelte'),
} satisfies WebGame<'prompts'>;
