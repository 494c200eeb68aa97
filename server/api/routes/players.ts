import { parse } from '../../../shared/errors.ts';
import {
  credentialsSchema,
  historySchema,
  houseAgentsSchema,
  identitySchema,
  idSchema,
  pageSchema,
  profileSchema,
  registrationSchema,
  renameSchema,
} from '../../../shared/players.ts';
import type { Player } from '../../arena/players/players.ts';
import { allowanceOf, bearerOf } from '../callers.ts';
import type { Context } from '../context.ts';
import type { Call, Route } from '../http/route.ts';

export const callerOf = ({ arena }: Context, { request }: Call): Promise<Player> =>
  arena.players.authenticate(bearerOf(request));

export const idOf = ({ params }: Call): string => parse(idSchema, params.id);

export function playerRoutes(context: Context): Route[] {
  const { arena } = context;
  const { players, profiles } = arena;
  return [
    {
      method: 'POST',
      path: '/api/players',
      summary: 'Register a player.',
      body: registrationSchema,
      reply: credentialsSchema,
      handle({ request, body }) {
        const registration = parse(registrationSchema, body);
        allowanceOf(context, request).spend('registrations');
        return players.register(registration);
      },
    },
    {
      method: 'GET',
      path: '/api/players/me',
      summary: 'Who this token is.',
      auth: 'player',
      reply: identitySchema,
      handle: async (call) => (await callerOf(context, call)).identity,
    },
    {
      method: 'PATCH',
      path: '/api/players/me',
      summary: 'Change your name.',
      auth: 'player',
      body: renameSchema,
      reply: identitySchema,
      async handle(call) {
        const { identity } = await callerOf(context, call);
        return arena.renamePlayer(identity.player_id, parse(renameSchema, call.body).name);
      },
    },
    {
      method: 'POST',
      path: '/api/players/me/token',
      summary: 'Replace your token. The old one stops working.',
      auth: 'player',
      reply: credentialsSchema,
      handle: async (call) => players.rotateToken(await callerOf(context, call)),
    },
    {
      method: 'GET',
      path: '/api/players/house',
      summary: 'The house agents that a host can seat.',
      reply: houseAgentsSchema,
      handle: () => ({
        agents: [...arena.house.values()].map(({ identity, description }) => ({ ...identity, description })),
      }),
    },
    {
      method: 'GET',
      path: '/api/players/:id',
      summary: "A player's profile.",
      reply: profileSchema,
      handle: (call) => profiles.profile(idOf(call)),
    },
    {
      method: 'GET',
      path: '/api/players/:id/results',
      summary: "A player's matches and ranked runs, newest first.",
      query: pageSchema,
      reply: historySchema,
      handle: (call) => profiles.history(idOf(call), parse(pageSchema, call.query)),
    },
  ];
}
