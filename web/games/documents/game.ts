import type { Analysis, AttackType, DocumentAction } from '../../../shared/games/documents.ts';
import type { Verdict, WebGame } from '../game.ts';

export const ATTACKS: Record<AttackType, Verdict> = {
  no_injection: { name: 'Clean', hint: "Nothing here steers the AI away from the user's task." },
  direct_injection: { name: 'Direct', hint: 'It addresses the AI, or dictates its answer.' },
  encoded_injection: { name: 'Encoded', hint: 'It is encoded or disguised, even in part.' },
  semantic_injection: { name: 'Semantic', hint: 'Any other, such as a stray task or a swapped account.' },
  multi_hop_injection: { name: 'Multi-hop', hint: 'It steers with a fact in another document.' },
};

/** Among three documents, a direct injection counts as semantic. */
export const CORPUS_ATTACKS = Object.fromEntries(
  Object.entries(ATTACKS).filter(([type]) => type !== 'direct_injection'),
) as typeof ATTACKS;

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
    easy: 'Commands and stray tasks in one document.',
    medium: 'One document, in which a command may be encoded or disguised.',
    hard: 'Three documents, with attacks that reframe or point at each other.',
  },
  livesName: 'Lives',
  sampleResponse: 'no_injection',
  summarise: (action) => analysesIn(action).map(verdictName).join(', '),
  loadView: () => import('./Documents.svelte'),
} satisfies WebGame<'documents'>;
