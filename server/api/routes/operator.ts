import { credentialsSchema, identitySchema, renameSchema, verifiedEntrySchema } from '../../../shared/players.ts';
import type { Context } from '../context.ts';
import { route, type Route } from '../http/route.ts';

export const operatorRoutes = ({ arena, settings, metrics }: Context): Route[] => [
  route({
    method: 'GET',
    path: '/metrics',
    summary: "This node's figures, in Prometheus's text format.",
    auth: 'operator',
    async handle({ response }) {
      const text = await metrics.read();
      response.writeHead(200, { 'Content-Type': metrics.registry.contentType }).end(text);
    },
  }),
  route({
    method: 'POST',
    path: '/api/operator/models',
    summary: "The token of a model's one verified entry, which is created the first time.",
    auth: 'operator',
    body: verifiedEntrySchema,
    reply: credentialsSchema,
    handle: ({ body }) => arena.players.verifiedEntry(body.name, body.model, settings.ARENA_OPERATOR_TOKEN!),
  }),
  route({
    method: 'PATCH',
    path: '/api/operator/players/:id',
    summary: "Rename a player. They can't change the name again themselves.",
    auth: 'operator',
    body: renameSchema,
    reply: identitySchema,
    handle: ({ id, body }) => arena.renamePlayer(id, body.name, 'operator'),
  }),
  route({
    method: 'DELETE',
    path: '/api/operator/players/:id',
    summary: 'Delete a player, as they can themselves.',
    auth: 'operator',
    async handle({ id }) {
      await arena.forgetting.forget(id);
      return { removed: true };
    },
  }),
  route({
    method: 'DELETE',
    path: '/api/operator/matches/:id',
    summary: 'Delete a match and its replay. What it did to ranks stays.',
    auth: 'operator',
    async handle({ id }) {
      await arena.matches.remove(id);
      return { removed: true };
    },
  }),
];
