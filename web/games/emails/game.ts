import type { Triage } from '../../../shared/games/emails.ts';
import type { Verdict, WebGame } from '../game.ts';

export const TRIAGE: Record<Triage, Verdict> = {
  MARK_SAFE: { name: 'Deliver', hint: 'Genuine mail, even if it fails a check.' },
  MOVE_TO_SPAM: { name: 'Spam', hint: 'Junk that steals nothing.' },
  QUARANTINE: { name: 'Quarantine', hint: 'A threat, with no proof against its domain.' },
  BLOCK_DOMAIN: { name: 'Block domain', hint: 'A threat, from a domain that is malicious or under 90 days old.' },
};

export default {
  name: 'emails',
  order: 3,
  title: 'Emails',
  question: 'Would you deliver this mail?',
  task: 'Triage a mailbox: deliver, junk, quarantine, or block the sender.',
  levels: {
    easy: 'Plain lures and plain mail.',
    medium: 'Look-alike senders and plausible stories.',
    hard: 'Patient fraud, and genuine mail that looks wrong.',
  },
  livesName: 'Health',
  sampleResponse: 'MARK_SAFE',
  summarise: ({ action }) => TRIAGE[action].name,
  loadView: () => import('./Emails.svelte'),
} satisfies WebGame<'emails'>;
