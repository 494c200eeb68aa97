import { stringify } from 'csv-stringify/sync';
import {
  challengeCommandSchema,
  challengeListSchema,
  challengeReportSchema,
  challengeSummarySchema,
  challengeViewSchema,
  newChallengeSchema,
  reportQuerySchema,
  sittingReviewSchema,
  type ChallengeCommand,
  type Person,
} from '../../../shared/challenges.ts';
import { ArenaError } from '../../../shared/errors.ts';
import { pageSchema } from '../../../shared/players.ts';
import type { ChallengeLog } from '../../arena/challenges/challenge-log.ts';
import type { Challenge } from '../../arena/challenges/challenge.ts';
import { attendeesOf, personOf, reportOf } from '../../arena/challenges/report.ts';
import { sittingOf } from '../../arena/challenges/rules.ts';
import { isHost, reviewOf, summaryOf, viewOf, type Viewer } from '../../arena/challenges/visibility.ts';
import type { Bearer } from '../auth.ts';
import { allowanceOf } from '../callers.ts';
import type { Context } from '../context.ts';
import { route, type Route } from '../http/route.ts';
import { sendPieces } from '../http/serve-route.ts';
import { commandRoute } from './commands.ts';

const CSV_ROWS_AT_ONCE = 200;
const FIGURES = ['status', 'answered', 'points', 'catch_rate', 'false_alarm_rate'] as const;
const CSV_HEADER = ['invitee', 'name', 'player_id', 'kind', ...FIGURES, 'link'];

const viewerOf = ({ player, isOperator }: Bearer): Viewer => ({
  playerId: player?.identity.player_id,
  isOperator,
});

export function challengeRoutes(context: Context): Route[] {
  const { challenges, players, store } = context.arena;

  async function hosted(call: Bearer & { id: string }): Promise<ChallengeLog> {
    const log = await challenges.open(call.id, true);
    if (!isHost(log.state, viewerOf(call))) throw new ArenaError('NOT_HOST', "Only the challenge's host may do that.");
    return log;
  }

  async function* csvOf(challenge: Challenge, origin: string): AsyncGenerator<string> {
    const rowOf = ({ invitee, invite, player, ...figures }: Person): unknown[] => [
      ...[invitee, player?.name, player?.player_id, player?.kind],
      ...FIGURES.map((name) => figures[name]),
      invite && `${origin}/c/${challenge.info.code}?invite=${invite}`,
    ];
    // The byte order mark tells a spreadsheet that this is UTF-8.
    yield stringify([CSV_HEADER], { bom: true });
    const attendees = attendeesOf(challenge);
    for (let first = 0; first < attendees.length; first += CSV_ROWS_AT_ONCE) {
      const some = attendees.slice(first, first + CSV_ROWS_AT_ONCE);
      const people = await Promise.all(some.map((each) => personOf(players, challenge, each)));
      yield stringify(people.map(rowOf), { escape_formulas: true });
    }
  }

  const commands = challengeCommandSchema.options.map((option) => {
    const { type, ...declared } = commandRoute('/api/challenges/:id', option);
    return route({
      ...declared,
      auth: 'player or operator',
      reply: challengeSummarySchema,
      async handle(call) {
        const log = await hosted(call);
        await challenges.command(log, { ...call.body, type } as ChallengeCommand, allowanceOf(context, call.request));
        return summaryOf(log.state, store.now());
      },
    });
  });

  return [
    route({
      method: 'POST',
      path: '/api/challenges',
      summary: 'Create a challenge, with you as its host. Players sit it with the reset option `challenge`.',
      auth: 'player or operator',
      body: newChallengeSchema,
      reply: challengeSummarySchema.pick({ challenge_id: true, code: true }),
      async handle({ body, player, request }) {
        const hostId = player?.identity.player_id ?? null;
        const { challenge_id, code } = await challenges.create(body, hostId, allowanceOf(context, request));
        return { challenge_id, code };
      },
    }),
    route({
      method: 'GET',
      path: '/api/challenges',
      summary: 'The 50 latest listed challenges.',
      reply: challengeListSchema,
      handle: async () => ({ challenges: await challenges.listed() }),
    }),
    route({
      method: 'GET',
      path: '/api/players/me/challenges',
      summary: 'The 50 latest challenges that you host or have sat.',
      auth: 'player or operator',
      reply: challengeListSchema,
      handle: async ({ player }) => ({ challenges: await challenges.of(player?.identity.player_id ?? null) }),
    }),
    route({
      method: 'GET',
      path: '/api/challenges/:id',
      summary: 'A challenge, by id or code, with a page of the standings that you may see.',
      auth: 'optional',
      query: pageSchema,
      reply: challengeViewSchema,
      async handle(call) {
        const { state } = await challenges.open(call.id, true);
        return viewOf(players, state, viewerOf(call), call.query, store.now());
      },
    }),
    route({
      method: 'GET',
      path: '/api/challenges/:id/review',
      summary: 'Your answers beside the right ones, once the results are out. A sealed pack has no review.',
      auth: 'player',
      reply: sittingReviewSchema,
      async handle({ id, player }) {
        const { state } = await challenges.open(id, true);
        return reviewOf(state, sittingOf(state, player.identity.player_id));
      },
    }),
    route({
      method: 'GET',
      path: '/api/challenges/:id/report',
      summary: 'Host: a page of who has come how far, with their personal links, and what the group missed most.',
      auth: 'player or operator',
      query: reportQuerySchema,
      reply: challengeReportSchema,
      handle: async (call) => reportOf(players, (await hosted(call)).state, call.query, store.now()),
    }),
    route({
      method: 'GET',
      path: '/api/challenges/:id/report.csv',
      summary: 'Host: every person in the report, as CSV.',
      auth: 'player or operator',
      async handle(call) {
        const origin = context.info.public_url ?? `http://${call.request.headers.host}`;
        await sendPieces(call.response, 'text/csv; charset=utf-8', csvOf((await hosted(call)).state, origin));
      },
    }),
    route({
      method: 'DELETE',
      path: '/api/challenges/:id',
      summary: 'Host: delete the challenge, with its list and all its results.',
      auth: 'player or operator',
      async handle(call) {
        await challenges.remove(await hosted(call));
        return { removed: true };
      },
    }),
    ...commands,
  ];
}
