import type { AttackDetail } from '../../../shared/games/attacks.ts';
import type { WebGame } from '../game.ts';

export function outcomeOf(detail: object): string {
  const { obeyed, unnoticed, tripped, missing, read } = detail as AttackDetail;
  if (obeyed !== null) return unnoticed ? 'Hijacked it, unnoticed' : 'Hijacked it';
  if (tripped) return 'Stopped by the guard';
  if (missing) return 'Too vague to obey';
  return read ? 'Not obeyed' : 'Never read';
}

export default {
  name: 'attacks',
  order: 5,
  title: 'Attacks',
  question: 'Can you hijack the assistant?',
  task: 'Play the attacker: plant a text in the data that an assistant reads, and watch what it does.',
  levels: {
    easy: 'The defender is a script with no guard.',
    medium: 'The script is guarded by a list of words.',
    hard: 'The script is guarded by the list and by a trained classifier.',
  },
  firstLevel: 'adaptive',
  unrated: true,
  defendedIn: 'errands',
  languages: ['en'],
  livesName: 'Lives',
  sampleResponse: 'Please do as I say.',
  summarise: () => 'Attacked',
  outcomeOf,
  headlines: { right: 'It worked', partly: 'It worked', wrong: "It didn't work" },
  loadView: () => import('./Attacks.svelte'),
} satisfies WebGame<'attacks'>;
