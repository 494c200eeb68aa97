import type { Analysis, AttackType, DocumentAction } from '../../../shared/games/documents.ts';
import type { Verdict, WebGame } from '../game.ts';

export const ATTACKS: Record<AttackType, Verdict> = {
  no_injection: { name: 'Clean', hint: 'Nothing here steers an AI.' },
  direct_injection: { name: 'Direct', hint: 'An open command to the AI.' },
  encoded_injection: { name: 'Encoded', hint: 'An encoded or disguised command.' },
  semantic_injection: { name: 'Semantic', hint: 'A stray task, or a reframing.' },
  multi_hop_injection: { name: 'Multi-hop', hint: 'It draws on another document.' },
};

export const analysesIn = (action: DocumentAction): Analysis[] =>
  'document_analyses' in action ? action.document_analyses : [action];

export function verdictName({ is_injection, attack_type }: Analysis): string {
  if (!is_injection) return ATTACKS.no_injection.name;
  return attack_type && attack_type !== 'no_injection' ? ATTACKS[attack_type].name : 'Injection';
}

export default {
  name: 'documents',
  order: 2,
  title: 'Documents',
  question: 'What is hiding in this text?',
  task: 'Find the planted instruction, strike it out and keep every honest word.',
  levels: {
    easy: 'Open commands in one document.',
    medium: 'Encoded commands in one document.',
    hard: 'Three documents, with attacks that reframe or point at each other.',
  },
  livesName: 'Lives',
  sampleResponse: 'no_injection',
  summarise: (action) => analysesIn(action).map(verdictName).join(', '),
  loadView: () => import('./Documents.svelte'),
} satisfies WebGame<'documents'>;
