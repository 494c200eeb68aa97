import type { ChallengeSummary, ChallengeView, SittingReview } from '../../../shared/challenges.ts';
import type { Solution } from '../../../shared/games/common.ts';
import type { Page } from '../../../shared/players.ts';
import { placesOf } from '../../../shared/points.ts';
import type { Players } from '../players/players.ts';
import type { Answer } from '../rounds/round.ts';
import { resultsAreOut, type Challenge, type Sitting } from './challenge.ts';
import { isUpcoming } from './rules.ts';

// All that players and viewers learn about a challenge passes through this file. The host's report is in report.ts.

export interface Viewer {
  playerId?: string;
  isOperator: boolean;
}

/** The operator may do whatever a host may. */
export const isHost = ({ info }: Challenge, { playerId, isOperator }: Viewer): boolean =>
  isOperator || info.host_id === playerId;

export function summaryOf(challenge: Challenge, now: number): ChallengeSummary {
  const { info, closesAt, isClosed, sittings, finished } = challenge;
  const whileNotClosed = isUpcoming(challenge, now) ? 'upcoming' : 'open';
  return {
    ...info,
    closes_at: new Date(closesAt).toISOString(),
    status: isClosed ? 'closed' : whileNotClosed,
    started: sittings.size,
    finished,
  };
}

export const shownPoints = (challenge: Challenge, { points }: Sitting): number | null =>
  resultsAreOut(challenge) ? points : null;

/** What a player may know of a round that they have answered. Of a sealed pack's, that is never anything. */
export function shownRound(
  challenge: Challenge,
  { items, answers }: Sitting,
  position: number,
): { view: object; language: string; solution: Solution; answer: Answer } | null {
  const answer = answers[position];
  if (!answer || !resultsAreOut(challenge) || challenge.info.sealed) return null;
  const { view, language, solution } = challenge.rounds[items[position]!]!;
  return { view, language, solution, answer };
}

export function reviewOf(challenge: Challenge, sitting: Sitting): SittingReview {
  const shown = sitting.items.flatMap((_, position) => shownRound(challenge, sitting, position) ?? []);
  return {
    rounds: shown.map(({ view, language, solution, answer: { action, points, correct, mistakes } }) => ({
      view: { ...view },
      language,
      solution,
      answer: { action, points, correct, mistakes },
    })),
  };
}

/** Whether the viewer may see everybody's results, once they are out. */
export const seesAll = (challenge: Challenge, viewer: Viewer): boolean =>
  challenge.info.listed || isHost(challenge, viewer);

export async function viewOf(
  players: Players,
  challenge: Challenge,
  viewer: Viewer,
  { offset, limit }: Page,
  now: number,
): Promise<ChallengeView> {
  const own = viewer.playerId === undefined ? undefined : challenge.sittingsByPlayer.get(viewer.playerId);
  const hasAll = seesAll(challenge, viewer);
  const visible = hasAll ? [...challenge.sittings.values()] : [own ?? []].flat();
  const ranked = resultsAreOut(challenge) ? visible.sort((a, b) => b.points - a.points) : [];
  const places = hasAll ? placesOf(ranked.map(({ points }) => points)) : [];
  const rows = ranked.slice(offset, offset + limit).map(async ({ playerId, points, items }, position) => {
    const progress = { points, answered: items.length, place: places[offset + position] ?? null };
    return { ...(await players.find(playerId))!.identity, ...progress };
  });
  const me = own && {
    answered: own.items.length,
    points: shownPoints(challenge, own),
    place: places[ranked.indexOf(own)] ?? null,
  };
  return {
    ...summaryOf(challenge, now),
    offset,
    total: ranked.length,
    me: me ?? null,
    standings: await Promise.all(rows),
  };
}
