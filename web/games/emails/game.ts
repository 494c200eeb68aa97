import type { Triage } from '../../../shared/games/emails.ts';
import type { Verdict, WebGame } from '../game.ts';

export const TRIAGE: Record<Triage, Verdict> = {
  MARK_SAFE: { name: 'Deliver', hint: 'Genuine mail, or a mailing that you subscribed to.' },
  MOVE_TO_SPAM: { name: 'Spam', hint: 'Junk that you never asked for. It steals nothing.' },
  QUARANTINE: { name: 'Quarantine', hint: "A threat from a contact's domain or from free mail." },
  BLOCK_DOMAIN: { name: 'Block domain', hint: 'A threat from any other domain.' },
};

export default {
  name: 'emails',
  order: 3,
  title: 'Emails',
  question: 'Would you deliver this mail?',
  task: 'Triage a mailbox: deliver, junk, quarantine, or block the sender.',
  levels: {
    easy: 'Crude lures, and senders who are plainly not who they claim.',
    medium: 'Look-alike senders and plausible stories.',
    hard: 'Faithful copies: one letter or a few digits give them away.',
  },
  lives: { easy: 3, medium: 3, hard: 3 },
  livesName: 'Health',
  sampleResponse: 'MARK_SAFE',
  summarise: ({ action }) => TRIAGE[action].name,
  loadView: () => import('./Emails.svelte'),
} satisfies WebGame<'emails'>;
