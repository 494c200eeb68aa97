/** The broad kinds of error, with their HTTP statuses. */
export const ERROR_STATUS = {
  INVALID_JSON: 422,
  UNKNOWN_TYPE: 422,
  VALIDATION_ERROR: 422,
  EXECUTION_ERROR: 409,
  SESSION_ERROR: 404,
  NOT_FOUND: 404,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  TOO_LARGE: 413,
  RATE_LIMITED: 429,
  CAPACITY_REACHED: 503,
  UNAVAILABLE: 503,
  INTERNAL: 500,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

const reason = (code: ErrorCode, meaning: string): { code: ErrorCode; meaning: string } => ({ code, meaning });

/** Every cause of an error, with its kind. */
export const REASONS = {
  INVALID_JSON: reason('INVALID_JSON', "The message isn't JSON."),
  UNKNOWN_TYPE: reason('UNKNOWN_TYPE', "The frame's `type` isn't one of ours."),
  VALIDATION_ERROR: reason('VALIDATION_ERROR', 'A field is missing, wrong or too long. `errors` lists the fields.'),
  TOO_LARGE: reason('TOO_LARGE', 'The message is over a stated limit.'),
  SESSION_ERROR: reason('SESSION_ERROR', 'There is no such session.'),
  NOT_FOUND: reason('NOT_FOUND', 'There is no such player, match, challenge, pack or route.'),
  UNAUTHORIZED: reason('UNAUTHORIZED', 'The token is missing or wrong.'),
  RATE_LIMITED: reason('RATE_LIMITED', 'The caller has used up an hourly allowance. Try again later.'),
  CAPACITY_REACHED: reason('CAPACITY_REACHED', 'This node holds all the sessions that it may. Try again.'),
  UNAVAILABLE: reason('UNAVAILABLE', "The store didn't answer, so the outcome is unknown. Send the request again."),
  INTERNAL: reason('INTERNAL', 'The server has a fault.'),

  NO_EPISODE: reason('EXECUTION_ERROR', 'A step came before any reset.'),
  EPISODE_OVER: reason('EXECUTION_ERROR', 'A step came after the last round.'),
  WRONG_ROUND: reason('EXECUTION_ERROR', "The step names a round that isn't the pending one."),
  CONTENT_CHANGED: reason('EXECUTION_ERROR', "An upgrade changed the game's content during the episode."),
  PACK_GONE: reason('EXECUTION_ERROR', "The episode's pack was removed or replaced."),
  IMPORT_STALLED: reason('EXECUTION_ERROR', 'An import stored nothing for 30 minutes.'),
  NO_SESSION_ID: reason('EXECUTION_ERROR', 'A REST call from another machine gave no session id, and no cookie.'),
  SEVERAL_EPISODES: reason('EXECUTION_ERROR', 'A call with no session id could mean several episodes.'),
  SESSION_CHANGED: reason('EXECUTION_ERROR', 'Another call reset or closed the session meanwhile.'),

  MATCH_FULL: reason('EXECUTION_ERROR', 'Every seat is taken.'),
  MATCH_NOT_STARTED: reason('EXECUTION_ERROR', "The match hasn't started."),
  MATCH_FINISHED: reason('EXECUTION_ERROR', 'The match has finished.'),
  TOO_FEW_PLAYERS: reason('EXECUTION_ERROR', 'A match needs two players to start.'),
  TOO_MANY_INTERRUPTIONS: reason('EXECUTION_ERROR', 'The match has had all the joins and pauses that it may.'),
  ROUND_NOT_OPEN: reason('EXECUTION_ERROR', "The round has closed, or hasn't opened."),
  SEAT_LEFT: reason('EXECUTION_ERROR', 'The player has left the match, and must join it again.'),
  NO_REMATCH: reason('EXECUTION_ERROR', 'Only a match that was played to its end has a rematch.'),
  QUEUE_LEFT: reason('EXECUTION_ERROR', 'The player stopped waiting for a quick match.'),
  NO_SEAT: reason('FORBIDDEN', 'The player has no seat in the match.'),
  BOTH_SIDES: reason('FORBIDDEN', "A player can't both attack and defend in one match."),
  SEATS_FIXED: reason('FORBIDDEN', 'A quick match or ranked run takes no further players.'),
  REMOVED_BY_HOST: reason('FORBIDDEN', 'The host removed the player from the match.'),
  NOT_HOST: reason('FORBIDDEN', 'Only the host may do that.'),

  CHALLENGE_NOT_OPEN: reason('EXECUTION_ERROR', "The challenge hasn't opened yet."),
  CHALLENGE_CLOSED: reason('EXECUTION_ERROR', 'The challenge has closed.'),
  CHALLENGE_FULL: reason('EXECUTION_ERROR', 'The challenge has all the players that it may.'),
  NOT_INVITED: reason('FORBIDDEN', 'The challenge admits only those with a personal link.'),

  NAME_LOCKED: reason('FORBIDDEN', "The operator chose this player's name, so only the operator can change it."),
  NO_OPERATOR_TOKEN: reason('FORBIDDEN', "The operator's routes are closed, since no operator token is set."),
  ORIGIN_REFUSED: reason('FORBIDDEN', 'Pages from this origin may not call the arena.'),
  HOST_REFUSED: reason('FORBIDDEN', "The arena doesn't answer to this host name."),
};
export type Reason = keyof typeof REASONS;
