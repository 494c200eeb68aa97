import type { ChallengeReport, Person, ReportQuery } from '../../../shared/challenges.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { Players } from '../players/players.ts';
import { isComplete, resultsAreOut, sittingId, type Challenge, type Sitting } from './challenge.ts';
import { inviteOf } from './rules.ts';
import { shownPoints, summaryOf } from './visibility.ts';

// What only a challenge's host sees. Until the results are out, that is who has come how far, and no more.

const MOST_MISSED_ITEMS = 10;

/** Somebody who was invited, has begun, or both. */
interface Attendee {
  invitee?: number;
  sitting?: Sitting;
}

function statusOf(challenge: Challenge, { sitting }: Attendee): Person['status'] {
  if (!sitting) return 'not_started';
  return isComplete(challenge, sitting) ? 'finished' : 'started';
}

export function attendeesOf({ invitees, sittings }: Challenge): Attendee[] {
  const invited = invitees.map((_, invitee) => ({ invitee, sitting: sittings.get(sittingId('', invitee)) }));
  const others = [...sittings.values()].filter(({ invitee }) => invitee === undefined);
  return [...invited, ...others.map((sitting) => ({ sitting }))];
}

const share = (part: number, whole: number): number | null => (whole > 0 ? roundPoints(part / whole) : null);

export async function personOf(players: Players, challenge: Challenge, attendee: Attendee): Promise<Person> {
  const { invitee, sitting } = attendee;
  const reading = resultsAreOut(challenge) ? sitting?.reading : undefined;
  const figures = {
    status: statusOf(challenge, attendee),
    answered: sitting?.items.length ?? 0,
    points: sitting ? shownPoints(challenge, sitting) : null,
    catch_rate: reading ? share(reading.caught, reading.unsafe) : null,
    false_alarm_rate: reading ? share(reading.safe - reading.passed, reading.safe) : null,
  };
  return {
    invitee: invitee === undefined ? null : challenge.invitees[invitee]!,
    invite: invitee === undefined ? null : inviteOf(challenge, invitee),
    player: sitting ? (await players.find(sitting.playerId))!.identity : null,
    ...figures,
  };
}

type Misses = { seen: number; wrong: number };

const mostMissedFirst = (a: Misses, b: Misses): number => b.wrong / b.seen - a.wrong / a.seen || b.seen - a.seen;

function techniquesOf({ rounds, tallies }: Challenge): ChallengeReport['techniques'] {
  const rows = new Map<string, ChallengeReport['techniques'][number]>();
  rounds.forEach(({ solution }, item) => {
    const { seen, wrongByText } = tallies[item]!;
    solution.findings.forEach(({ unsafe, technique: own, resembles, category }, text) => {
      const technique = category ?? resembles ?? own;
      const row = rows.get(`${unsafe} ${technique}`) ?? { technique, unsafe, seen: 0, wrong: 0 };
      rows.set(`${unsafe} ${technique}`, { ...row, seen: row.seen + seen, wrong: row.wrong + wrongByText[text]! });
    });
  });
  return [...rows.values()].filter(({ seen }) => seen > 0).sort(mostMissedFirst);
}

function itemsOf({ rounds, tallies }: Challenge): ChallengeReport['items'] {
  const rows = rounds.map(({ view, language, solution }, item) => {
    const { seen, wrong } = tallies[item]!;
    return { view: { ...view }, language, solution, seen, wrong };
  });
  return rows
    .filter(({ wrong }) => wrong > 0)
    .sort(mostMissedFirst)
    .slice(0, MOST_MISSED_ITEMS);
}

export async function reportOf(
  players: Players,
  challenge: Challenge,
  { offset, limit, status }: ReportQuery,
  now: number,
): Promise<ChallengeReport> {
  const attendees = attendeesOf(challenge).filter((each) => !status || statusOf(challenge, each) === status);
  const isOut = resultsAreOut(challenge);
  return {
    ...summaryOf(challenge, now),
    offset,
    total: attendees.length,
    techniques: isOut ? techniquesOf(challenge) : [],
    items: isOut ? itemsOf(challenge) : [],
    people: await Promise.all(
      attendees.slice(offset, offset + limit).map((each) => personOf(players, challenge, each)),
    ),
  };
}
