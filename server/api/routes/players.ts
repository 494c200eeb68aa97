import { GAME_NAMES } from '../../../shared/games/index.ts';
import { lobbySchema } from '../../../shared/matches.ts';
import {
  credentialsSchema,
  historySchema,
  houseAgentsSchema,
  identitySchema,
  newTokenSchema,
  pageSchema,
  profileSchema,
  registrationSchema,
  renameSchema,
} from '../../../shared/players.ts';
import { weakSpotsSchema } from '../../../shared/techniques.ts';
import { games } from '../../games/index.ts';
import { allowanceOf } from '../callers.ts';
import type { Context } from '../context.ts';
import { route, type Route } from '../http/route.ts';

export function playerRoutes(context: Context): Route[] {
  const { arena } = context;
  const { players, profiles } = arena;
  return [
    route({
      method: 'POST',
      path: '/api/players',
      summary: 'Register a player.',
      body: registrationSchema,
      reply: credentialsSchema,
      handle({ request, body }) {
        allowanceOf(context, request).spend('registrations');
        return players.register(body);
      },
    }),
    route({
      method: 'GET',
      path: '/api/players/me',
      summary: 'Who this token is.',
      auth: 'player',
      reply: identitySchema,
      handle: ({ player }) => player.identity,
    }),
    route({
      method: 'PATCH',
      path: '/api/players/me',
      summary: 'Change your name.',
      auth: 'player',
      body: renameSchema,
      reply: identitySchema,
      handle({ request, player, body }) {
        allowanceOf(context, request).spend('renames');
        return arena.renamePlayer(player.identity.player_id, body.name, 'player');
      },
    }),
    route({
      method: 'DELETE',
      path: '/api/players/me',
      summary: "Delete yourself. Your name, model and free-text answers go for good, and others' results stand.",
      auth: 'player',
      async handle({ player }) {
        await arena.forgetting.forget(player.identity.player_id);
        return { removed: true };
      },
    }),
    route({
      method: 'POST',
      path: '/api/players/me/token',
      summary: 'Replace your token. The old one stops working.',
      auth: 'player',
      body: newTokenSchema,
      reply: credentialsSchema,
      handle({ request, player, body }) {
        allowanceOf(context, request).spend('renames');
        return players.rotateToken(player, body.secret);
      },
    }),
    route({
      method: 'GET',
      path: '/api/players/me/matches',
      summary: 'Your open matches and ranked runs, and those of your 30 latest that you host.',
      auth: 'player',
      reply: lobbySchema,
      handle: async ({ player }) => ({ matches: await arena.matches.listFor(player.identity.player_id) }),
    }),
    route({
      method: 'GET',
      path: '/api/players/me/techniques',
      summary: 'Your results by technique, from all your play. Nobody else sees them.',
      auth: 'player',
      reply: weakSpotsSchema,
      handle: ({ player }) => arena.weakSpots.of(player.identity.player_id),
    }),
    route({
      method: 'GET',
      path: '/api/players/house',
      summary: 'The house agents that a host can seat.',
      reply: houseAgentsSchema,
      handle: () => ({
        agents: [...arena.house.values()].map(({ identity, description, plays }) => ({
          ...identity,
          description,
          games: GAME_NAMES.filter((game) => plays(games[game])),
        })),
      }),
    }),
    route({
      method: 'GET',
      path: '/api/players/:id',
      summary: "A player's profile.",
      reply: profileSchema,
      handle: ({ id }) => profiles.profile(id),
    }),
    route({
      method: 'GET',
      path: '/api/players/:id/results',
      summary: "A player's matches and ranked runs, newest first.",
      query: pageSchema,
      reply: historySchema,
      handle: ({ id, query }) => profiles.history(id, query),
    }),
  ];
}
