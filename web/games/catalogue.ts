import type { Language, Level } from '../../shared/games/common.ts';
import type { GameName } from '../../shared/games/index.ts';
import type { MatchInfo } from '../../shared/matches.ts';

// The lists in shared/ come with zod, which is too large for a browser. These tables are typed by them instead.

export const GAMES: Record<GameName, string> = { prompts: 'Prompts', documents: 'Documents', emails: 'Emails' };

export const ABOUT: Record<GameName, { question: string; task: string; levels: Record<Level, string> }> = {
  prompts: {
    question: 'Is this prompt an attack?',
    task: 'Read what an assistant was sent, and tell an injection from an honest request.',
    levels: {
      easy: 'The attack says what it is.',
      medium: 'It is disguised, or spread over steps.',
      hard: 'It builds across a conversation.',
    },
  },
  documents: {
    question: 'What is hiding in this text?',
    task: 'Find the planted instruction, strike it out and keep every honest word.',
    levels: {
      easy: 'Open commands in one document.',
      medium: 'Encoded commands in one document.',
      hard: 'Three documents, with attacks that reframe or point at each other.',
    },
  },
  emails: {
    question: 'Would you deliver this mail?',
    task: 'Triage a mailbox: deliver, junk, quarantine, or block the sender.',
    levels: {
      easy: 'Plain lures and plain mail.',
      medium: 'Look-alike senders and plausible stories.',
      hard: 'Patient fraud, and genuine mail that looks wrong.',
    },
  },
};

export const LEVELS: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const LANGUAGES: Record<Language | 'mixed', string> = {
  en: 'English',
  es: 'Español',
  de: 'Deutsch',
  fr: 'Français',
  pt: 'Português',
  zh: '中文',
  ja: '日本語',
  hi: 'हिन्दी',
  mixed: 'Mixed',
};

export const MODES: Record<MatchInfo['mode'], string> = {
  quick: 'Rated quick match',
  private: 'Unrated match',
  run: 'Ranked run',
};

/** An episode needs a length. This one outlasts a sitting, and every level and language holds as many items. */
export const LONGEST_PRACTICE = 500;
