import { ArenaError, type Problem } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { REASONS, type Reason } from '../../shared/reasons.ts';
import { inWords } from './format.ts';

/** By an error's reason. `name` is for a refused field of that name, which forms label in their own ways. */
export type Sentences = Partial<Record<Reason | 'name', string>>;

const START_AGAIN = 'Start again.';

/** The errors that a person can meet, with what to do about them. Any other is shown as its documented meaning. */
const SENTENCES: Sentences = {
  UNAVAILABLE: "Can't reach the arena. Check your connection, and try again.",
  CAPACITY_REACHED: 'The arena is full for now. Try again in a minute.',
  RATE_LIMITED: 'Your network has done that too often in the last hour. Try again later.',
  INTERNAL: 'The server has a fault. Try again, and tell its operator if it happens again.',
  TOO_LARGE: 'That is too long to send. Shorten it, and try again.',
  NOT_FOUND: "That doesn't exist here, or has been deleted.",
  UNAUTHORIZED: 'This device is signed out. Sign in again, or start as a new player.',
  NAME_LOCKED: "The server's operator chose your name, so only they can change it.",
  SESSION_ERROR: `The server no longer has that round, as after an hour away. ${START_AGAIN}`,
  CONTENT_CHANGED: `The server was upgraded, and its items have changed. ${START_AGAIN}`,
  PACK_GONE: `The server's operator removed or replaced these items. ${START_AGAIN}`,
  MATCH_FULL: 'Every seat is taken. You can still watch.',
  ROUND_NOT_OPEN: 'That round has closed.',
  SEAT_LEFT: 'You have left this match. Take your seat again to go on.',
  NO_SEAT: 'You have no seat in this match.',
  SEATS_FIXED: 'A rated match takes no further players. You can still watch.',
  REMOVED_BY_HOST: 'The host removed you from this match.',
  NOT_INVITED:
    'This challenge admits only those with a working personal link. Deleting your player ends yours. Ask its host for one.',
  QUEUE_LEFT: 'You stopped looking for a match, perhaps in another tab.',
};

/** As the forms label them. */
const FIELD_NAMES: Record<string, string> = {
  closes_at: 'deadline',
  opens_at: 'opening time',
  invitees: 'people to invite',
  round_seconds: 'seconds a round',
  pack: 'items',
};
const nameOf = (field: string): string => FIELD_NAMES[field] ?? inWords(field);

export const oneLineRule = (field: string, length: number): string =>
  `Choose a ${field} of 1 to ${length} visible characters, on one line.`;

/** What is wrong with a value, with the limit that the server's message quotes. */
function faultIn({ type, msg }: Problem): string {
  const limit = /[<>]=(\d+(?: characters?)?)/.exec(msg)?.[1];
  if (limit) return `the ${type === 'too_big' ? 'most' : 'least'} is ${limit}`;
  return type === 'custom' ? msg.replace(/^Expected/, 'it needs') : "the server doesn't accept that value";
}

function aboutField(problem: Problem | undefined, here: Sentences): string {
  const field = problem?.loc.findLast((part) => typeof part === 'string');
  if (!field) return "The server didn't accept that. Reload the page, and try again.";
  // Only this type of problem has a message that was written for people.
  if (problem!.type === 'value_error')
    return `Check the ${nameOf(field)}. ${problem!.msg.replace(/`(\w+)`/g, (_, other) => nameOf(other))}`;
  if (field === 'name') return here.name ?? oneLineRule('name', LIMITS.nameLength);
  return `Check the ${nameOf(field)}: ${faultIn(problem!)}.`;
}

/** An error as a sentence for a person. A string is one already. `here` holds those that a page can put better. */
export function sentenceFor(error: unknown, here: Sentences = {}): string {
  if (typeof error === 'string') return error;
  if (!(error instanceof ArenaError)) return "That didn't work. Check your connection, or reload the page.";
  if (error.reason === 'VALIDATION_ERROR') return aboutField(error.details.errors?.[0], here);
  const { reason } = error;
  return here[reason] ?? SENTENCES[reason] ?? REASONS[reason]?.meaning ?? 'The server refused that. Reload the page.';
}
