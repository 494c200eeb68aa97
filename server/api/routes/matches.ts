import { parse } from '../../../shared/errors.ts';
import {
  commandSchema,
  lobbySchema,
  matchIdSchema,
  matchViewSchema,
  newMatchSchema,
  quickMatchSchema,
} from '../../../shared/matches.ts';
import type { Identity } from '../../../shared/players.ts';
import { allowanceOf, bearerOf } from '../callers.ts';
import type { Context } from '../context.ts';
import type { Call, Route } from '../http/route.ts';
import { callerOf, idOf } from './players.ts';

export function matchRoutes(context: Context): Route[] {
  const { matches, matchmaker } = context.arena;
  const callerIfAny = async (call: Call): Promise<Identity | undefined> =>
    bearerOf(call.request) ? (await callerOf(context, call)).identity : undefined;

  const commands = commandSchema.options.map((option): Route => {
    const type = option.shape.type.value;
    return {
      method: 'POST',
      path: `/api/matches/:id/${type}`,
      summary: option.description!,
      auth: 'player',
      body: (option as (typeof commandSchema.options)[0]).omit({ type: true }),
      reply: matchIdSchema,
      async handle(call) {
        const { identity } = await callerOf(context, call);
        const command = parse(commandSchema, { ...Object(call.body), type });
        return {
          match_id: await matches.command(
            await matches.open(idOf(call), true),
            identity,
            command,
            allowanceOf(context, call.request),
          ),
        };
      },
    };
  });

  return [
    {
      method: 'POST',
      path: '/api/matches',
      summary:
        'Create a private match. With a token, you are its host. A host who wants to play joins like anyone else.',
      auth: 'optional',
      body: newMatchSchema,
      reply: matchViewSchema.pick({ match_id: true, code: true }),
      async handle(call) {
        const host = await callerIfAny(call);
        const request = parse(newMatchSchema, call.body);
        allowanceOf(context, call.request).spend('matches');
        const room = await matches.create(request, host?.player_id ?? null);
        return { match_id: room.id, code: room.match.setup.info.code };
      },
    },
    {
      method: 'POST',
      path: '/api/matches/quick',
      summary: 'Queue for a rated match, or find the one that you are in. It answers within five seconds.',
      auth: 'player',
      body: quickMatchSchema,
      reply: matchIdSchema,
      async handle(call) {
        const player = await callerOf(context, call);
        const { game } = parse(quickMatchSchema, call.body);
        allowanceOf(context, call.request).spend('rated');
        return { match_id: (await matchmaker.find(player, game)).id };
      },
    },
    {
      method: 'GET',
      path: '/api/matches',
      summary: 'The open lobby: listed matches that are waiting or in progress.',
      reply: lobbySchema,
      handle: async () => ({ matches: await matches.lobby() }),
    },
    {
      method: 'GET',
      path: '/api/matches/:id',
      summary: 'A match, by id or join code, with every round so far. For a finished match this is its replay.',
      auth: 'optional',
      reply: matchViewSchema,
      async handle(call) {
        const viewer = await callerIfAny(call);
        return (await matches.open(idOf(call), true)).view(viewer?.player_id);
      },
    },
    ...commands,
  ];
}
