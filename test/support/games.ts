import { descriptors, GAME_NAMES } from '../../shared/games/index.ts';

/** The games whose round is one verdict on some texts. */
export const DETECTION_GAMES = GAME_NAMES.filter((game) => descriptors[game].countsOverall);
