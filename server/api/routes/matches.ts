import { z } from 'zod';
import {
  commandReplySchema,
  commandSchema,
  lobbySchema,
  matchIdSchema,
  matchViewSchema,
  newMatchSchema,
  quickMatchSchema,
  type Command,
  type MatchView,
} from '../../../shared/matches.ts';
import { landedAttacks } from '../../arena/matches/landed.ts';
import { allowanceOf } from '../callers.ts';
import type { Context } from '../context.ts';
import { route, type Route } from '../http/route.ts';
import { sendPieces } from '../http/serve-route.ts';
import { commandRoute } from './commands.ts';

/** A round at a time, since a large match's replay would take too long to encode at once. */
function* replayJson({ history, ...rest }: MatchView): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"history":[`;
  for (const [index, round] of history.entries()) yield (index > 0 ? ',' : '') + JSON.stringify(round);
  yield ']}';
}

export function matchRoutes(context: Context): Route[] {
  const { matches, matchCommands, matchmaker } = context.arena;

  const commands = commandSchema.options.map((option) => {
    const { type, ...declared } = commandRoute('/api/matches/:id', option);
    return route({
      ...declared,
      auth: 'player',
      reply: commandReplySchema,
      async handle({ id, player, body, request }) {
        const room = await matches.open(id, true);
        return matchCommands.run(room, player.identity, { ...body, type } as Command, allowanceOf(context, request));
      },
    });
  });

  return [
    route({
      method: 'POST',
      path: '/api/matches',
      summary:
        'Create a private match. With a token, you are its host. A host who wants to play joins like anyone else.',
      auth: 'optional',
      body: newMatchSchema,
      reply: matchViewSchema.pick({ match_id: true, code: true }),
      async handle({ player, body, request }) {
        allowanceOf(context, request).spend('matches');
        const room = await matches.create(body, player?.identity.player_id ?? null);
        return { match_id: room.id, code: room.match.setup.info.code };
      },
    }),
    route({
      method: 'POST',
      path: '/api/matches/quick',
      summary:
        'Queue for a rated match, or find the one that you are in. It answers within five seconds. Hanging up cancels.',
      auth: 'player',
      body: quickMatchSchema,
      reply: matchIdSchema,
      async handle({ player, body, request, response }) {
        const gone = new AbortController();
        response.once('close', () => response.writableFinished || gone.abort());
        if (response.destroyed) gone.abort();
        return { match_id: (await matchmaker.find(player, body.game, allowanceOf(context, request), gone.signal)).id };
      },
    }),
    route({
      method: 'DELETE',
      path: '/api/matches/quick',
      summary: 'Leave the queue. If you were matched first, `match_id` names your match.',
      auth: 'player',
      body: quickMatchSchema,
      reply: z.object({ match_id: z.string().nullable() }),
      handle: async ({ player, body }) => ({ match_id: await matchmaker.cancel(player.identity.player_id, body.game) }),
    }),
    route({
      method: 'GET',
      path: '/api/matches',
      summary: 'The open lobby: listed matches that are waiting or in progress.',
      reply: lobbySchema,
      handle: async () => ({ matches: await matches.lobby() }),
    }),
    route({
      method: 'GET',
      path: '/api/matches/:id',
      summary: 'A match, by id or join code, with every round so far. For a finished match this is its replay.',
      reply: matchViewSchema,
      async handle({ id, response }) {
        const room = await matches.open(id, true);
        await sendPieces(response, 'application/json', replayJson(await room.view()));
      },
    }),
    route({
      method: 'GET',
      path: '/api/matches/:id/attacks.jsonl',
      summary: 'The attacks that worked in closed rounds, with transcripts: for `import` and for `eval --attacks`.',
      async handle({ id, response }) {
        const room = await matches.open(id, true);
        await sendPieces(response, 'application/jsonl; charset=utf-8', landedAttacks(await room.view()));
      },
    }),
    ...commands,
  ];
}
