import { ArenaError, invalid } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Identity } from '../../../shared/players.ts';
import { secretFrom, sha256 } from '../ids.ts';
import { answerWithoutText } from '../rounds/answer-text.ts';
import { gradeAnswer } from '../rounds/round.ts';
import { readTurn, type Turn } from '../rounds/turn.ts';
import { isComplete, nextItem, sittingId, type Challenge, type Fact, type Sitting } from './challenge.ts';

// Each rule returns the facts that follow from a request. One that has already had its effect returns none.

const DAY_MS = 24 * 3600_000;
const MOST_MOVES = 20;

export const isUpcoming = ({ info }: Challenge, now: number): boolean => now < Date.parse(info.opens_at);

/** A house agent learns nothing from the close, so one that was seated just before it may finish. */
const takesAnswers = (challenge: Challenge, { kind }: Sitting, now: number): boolean =>
  !isUpcoming(challenge, now) && (kind === 'house' || (!challenge.isClosed && now < challenge.closesAt));

export const close = ({ isClosed }: Challenge, now: number): Fact[] => (isClosed ? [] : [{ type: 'closed', at: now }]);

export const closeIfDue = (challenge: Challenge, now: number): Fact[] =>
  now < challenge.closesAt ? [] : close(challenge, now);

const closed = (): ArenaError => new ArenaError('CHALLENGE_CLOSED', 'This challenge has closed.');

export function deadlineOf(closes_at: string, opensAt: number, now: number): number {
  const closesAt = Date.parse(closes_at);
  if (closesAt <= Math.max(now, opensAt)) throw invalid('closes_at', 'It must be in the future, and after `opens_at`.');
  if (closesAt > now + LIMITS.challengeDays * DAY_MS)
    throw invalid('closes_at', `It may be up to ${LIMITS.challengeDays} days from now.`);
  return closesAt;
}

function requireRoomForChange({ changes }: Challenge): void {
  if (changes < LIMITS.challengeChanges) return;
  throw new ArenaError('TOO_LARGE', `A challenge takes up to ${LIMITS.challengeChanges} extensions and invitations.`);
}

export function extend(challenge: Challenge, closes_at: string, now: number): Fact[] {
  if (challenge.isClosed && challenge.info.results === 'at_close') throw closed();
  const closesAt = deadlineOf(closes_at, Date.parse(challenge.info.opens_at), now);
  if (closesAt === challenge.closesAt) return [];
  requireRoomForChange(challenge);
  return [{ type: 'extended', closesAt }];
}

/** The names that aren't on the list yet, whatever their letter case and spacing. */
export function newInvitees(listed: string[], names: string[]): string[] {
  const known = new Set(listed.map((name) => name.toLowerCase()));
  const added: string[] = [];
  for (const name of names.map((each) => each.replace(/[\s\p{Cc}]+/gu, ' ').trim())) {
    if (name === '' || known.has(name.toLowerCase())) continue;
    known.add(name.toLowerCase());
    added.push(name);
  }
  if (listed.length + added.length > LIMITS.challengePlayers)
    throw invalid('invitees', `A challenge may have up to ${LIMITS.challengePlayers}.`);
  return added;
}

export function invite(challenge: Challenge, names: string[]): Fact[] {
  if (!challenge.info.invite_only)
    throw invalid('invitees', 'This challenge was created without a list, so anybody may sit it.');
  const invitees = newInvitees(challenge.invitees, names);
  if (invitees.length === 0) return [];
  requireRoomForChange(challenge);
  return [{ type: 'invited', invitees }];
}

/** What an invitee's personal link holds. */
export const inviteOf = ({ secret }: Challenge, invitee: number): string =>
  `${invitee}-${secretFrom(secret, `invite ${invitee}`).slice(0, 20)}`;

function inviteeOf(challenge: Challenge, given = ''): number {
  const invitee = parseInt(given);
  // A deleted player's entry is blank, which ends their link. Comparing hashes, timing tells nothing about an invite.
  if (challenge.invitees[invitee] && sha256(given) === sha256(inviteOf(challenge, invitee))) return invitee;
  throw new ArenaError('NOT_INVITED', 'This challenge admits only those with a personal link. Ask its host for yours.');
}

/** A personal link that is opened on another device takes its sitting along. */
export function join(challenge: Challenge, { player_id, kind }: Identity, now: number, given?: string): Fact[] {
  if (challenge.sittingsByPlayer.has(player_id)) return [];
  const isHouse = kind === 'house';
  const invitee = challenge.info.invite_only && !isHouse ? inviteeOf(challenge, given) : undefined;
  const begun = challenge.sittings.get(sittingId(player_id, invitee));
  if (begun) {
    if (begun.moves >= MOST_MOVES) throw new ArenaError('NOT_INVITED', 'This link was used on too many devices.');
    return [{ type: 'joined', player_id, kind, invitee, moves: begun.moves + 1 }];
  }
  if (isUpcoming(challenge, now) && !isHouse)
    throw new ArenaError('CHALLENGE_NOT_OPEN', `This challenge opens at ${challenge.info.opens_at}.`);
  if (challenge.isClosed || now >= challenge.closesAt) throw closed();
  if (invitee === undefined && !isHouse && challenge.sittings.size >= LIMITS.challengePlayers)
    throw new ArenaError('CHALLENGE_FULL', `This challenge has its ${LIMITS.challengePlayers} players.`);
  return [{ type: 'joined', player_id, kind, invitee, moves: 0 }];
}

export function sittingOf(challenge: Challenge, playerId: string): Sitting {
  const sitting = challenge.sittingsByPlayer.get(playerId);
  if (sitting) return sitting;
  throw new ArenaError('NO_SEAT', "You haven't begun this challenge, or your link was since opened on another device.");
}

export const turnOf = ({ items, earlier }: Sitting): Turn => ({ round: items.length, index: earlier.length });

/** An action for any turn but the pending one, or after the close, changes nothing. No free text of an answer is kept. */
export function answer(
  challenge: Challenge,
  playerId: string,
  turn: Turn,
  input: unknown,
  now: number,
  penalize = false,
): Fact[] {
  const sitting = sittingOf(challenge, playerId);
  const { round: position, index } = turnOf(sitting);
  const isPending = turn.round === position && turn.index === index && !isComplete(challenge, sitting);
  if (!isPending || !takesAnswers(challenge, sitting, now)) return [];
  const { game, rounds } = challenge;
  const item = nextItem(challenge, sitting);
  const { action, isLast } = readTurn(game, rounds[item]!, sitting.earlier, input, { penalize });
  if (!isLast) return [{ type: 'acted', sitting: sitting.id, position, index, action }];
  const graded = answerWithoutText(game, gradeAnswer(game, rounds[item]!, action, sitting.earlier));
  return [{ type: 'answered', sitting: sitting.id, position, index: index || undefined, item, answer: graded }];
}
