import type { Language, Level } from '../../shared/games/common.ts';

// The lists in shared/ come with zod, which is too large for a browser. These tables are typed by them instead.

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

/** An episode needs a length. This one outlasts a sitting, and every level and language holds as many items. */
export const LONGEST_PRACTICE = 500;

export const DRILL_ROUNDS = 12;
