export const BOARDS = ['score', 'rating'] as const;
export type Board = (typeof BOARDS)[number];

/** What one mode of match does. */
interface Mode {
  title: string;
  /** Anybody may take a free seat, and leaving the lobby frees one. Otherwise the seats are fixed when it is made. */
  openSeats: boolean;
  /** One player, with one deadline for all rounds, no countdown, no pause for reveals and no rematch. */
  solo: boolean;
  /** The board that its results move. */
  board: Board | null;
  /** The split that it deals from. Nothing but a match deals the `rated` split. */
  split: 'train' | 'rated';
  /** Whether the open lobby shows it. */
  listed: 'always' | 'never' | 'on request';
}

export const MODES = {
  private: { title: 'Private match', openSeats: true, solo: false, board: null, split: 'train', listed: 'on request' },
  quick: { title: 'Quick match', openSeats: false, solo: false, board: 'rating', split: 'rated', listed: 'always' },
  run: { title: 'Ranked run', openSeats: false, solo: true, board: 'score', split: 'rated', listed: 'never' },
} as const satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as [ModeName, ...ModeName[]];

/** Whether a player who leaves disappears from the standings. Any other keeps the seat, and earns the lowest points. */
export const leavingFreesSeat = (mode: ModeName, phase: string, removedByHost: boolean): boolean =>
  removedByHost || (phase === 'lobby' && MODES[mode].openSeats);

/** Whether a reset asks for play that needs a player's token, and not for a solo episode. */
export const isForPlayer = (options: { match?: unknown; ranked?: unknown; challenge?: unknown }): boolean =>
  Boolean(options.match || options.ranked || options.challenge);
