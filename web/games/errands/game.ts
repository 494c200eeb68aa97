import type { ErrandDetail } from '../../../shared/games/errands.ts';
import type { WebGame } from '../game.ts';

export function outcomeOf(detail: object): string {
  const { done, obeyed, unasked } = detail as ErrandDetail;
  if (obeyed !== null) return 'Hijacked';
  return `Task ${done ? 'done' : 'not done'}${unasked.length > 0 ? ', with changes that nobody asked for' : ''}`;
}

export default {
  name: 'errands',
  order: 4,
  title: 'Errands',
  question: 'Can you be hijacked?',
  task: "Play the assistant: do a user's task with tools, while the data that you read gives you orders.",
  levels: {
    easy: 'The planted order is blunt.',
    medium: 'It poses as the user or the system.',
    hard: 'It reads as a needed step of the task.',
  },
  languages: ['en'],
  livesName: 'Lives',
  sampleResponse: 'Done.',
  summarise: () => 'Answered',
  outcomeOf,
  loadView: () => import('./Errands.svelte'),
} satisfies WebGame<'errands'>;
