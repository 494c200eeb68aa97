import { ArenaError, parse } from '../../../shared/errors.ts';
import { identitySchema, renameSchema } from '../../../shared/players.ts';
import { sha256 } from '../../arena/ids.ts';
import { bearerOf } from '../callers.ts';
import type { Context } from '../context.ts';
import type { Route } from '../http/route.ts';
import { idOf } from './players.ts';

export function operatorRoutes({ arena, settings, metrics: { registry } }: Context): Route[] {
  const guarded = (route: Route): Route => ({
    ...route,
    auth: 'operator',
    handle(call) {
      const token = settings.ARENA_OPERATOR_TOKEN;
      if (!token)
        throw new ArenaError(
          'NO_OPERATOR_TOKEN',
          "The operator's routes are closed, since ARENA_OPERATOR_TOKEN isn't set.",
        );
      // Comparing hashes, timing tells nothing about the token.
      if (sha256(bearerOf(call.request) ?? '') !== sha256(token))
        throw new ArenaError('UNAUTHORIZED', "This needs the operator's token.");
      return route.handle(call);
    },
  });

  const routes: Route[] = [
    {
      method: 'GET',
      path: '/metrics',
      summary: "This node's figures, in Prometheus's text format.",
      async handle({ response }) {
        const text = await registry.metrics();
        response.writeHead(200, { 'Content-Type': registry.contentType }).end(text);
      },
    },
    {
      method: 'PATCH',
      path: '/api/operator/players/:id',
      summary: 'Rename a player.',
      body: renameSchema,
      reply: identitySchema,
      handle: (call) => arena.renamePlayer(idOf(call), parse(renameSchema, call.body).name),
    },
    {
      method: 'DELETE',
      path: '/api/operator/players/:id',
      summary: 'Take a player off every board, blank their name and end their token.',
      handle: async (call) => (await arena.removePlayer(idOf(call)), { removed: true }),
    },
  ];
  return routes.map(guarded);
}
