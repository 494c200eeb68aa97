import type { RequestListener } from 'node:http';
import express, { type ErrorRequestHandler } from 'express';
import { ArenaError } from '../../../shared/errors.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { Context } from '../context.ts';
import { mcpRoutes } from '../mcp/http.ts';
import { toArenaError } from '../messages.ts';
import { basesOf } from '../openenv/bases.ts';
import { openEnvRoutes } from '../openenv/rest.ts';
import { taskRoutes } from '../openenv/tasks.ts';
import { boardRoutes } from '../routes/boards.ts';
import { challengeRoutes } from '../routes/challenges.ts';
import { matchRoutes } from '../routes/matches.ts';
import { operatorRoutes } from '../routes/operator.ts';
import { playerRoutes } from '../routes/players.ts';
import { serverRoutes } from '../routes/server.ts';
import { openApiOf } from './openapi.ts';
import type { Route } from './route.ts';
import { sendError, serveRoute } from './serve-route.ts';
import { webClient } from './web-client.ts';

const API = [challengeRoutes, playerRoutes, matchRoutes, boardRoutes, serverRoutes, operatorRoutes];

export const apiRoutes = (context: Context): Route[] => API.flatMap((routesOf) => routesOf(context));

/** Every HTTP route: OpenEnv under each base URL, the JSON API, and the web client. */
export function createApp(context: Context): RequestListener {
  const app = express().disable('x-powered-by');
  const hot = new Map<string, Route>();
  const { ARENA_ORIGINS } = context.settings;
  const api = apiRoutes(context);

  app.options('/{*any}', (_request, response) => {
    response.set({
      'Access-Control-Allow-Methods': 'GET, POST, PATCH, DELETE',
      'Access-Control-Allow-Headers': '*, Authorization',
    });
    response.sendStatus(204);
  });
  for (const [base, game] of basesOf(context.settings)) {
    const routes = [
      ...openEnvRoutes(context, game),
      ...taskRoutes(game),
      ...mcpRoutes(context, game),
      ...(base ? [] : api),
    ];
    const openApi = lazily(() => openApiOf(base ? `Shield Arena: ${game}` : 'Shield Arena', base, routes));
    const describe: Route = {
      method: 'GET',
      path: '/openapi.json',
      summary: 'This description.',
      handle: () => openApi(base),
    };
    for (const route of [...routes, describe]) {
      if (route.hot) hot.set(base + route.path, route);
      app[route.method.toLowerCase() as Lowercase<Route['method']>](base + route.path, (request, response) =>
        serveRoute(context, route, request, response, request.params as Record<string, string>),
      );
    }
    app.get(`${base}/web`, (_request, response) => response.redirect(base ? `/play/${game}` : '/'));
  }
  app.use(webClient());
  app.use((request, response) =>
    sendError(
      response,
      new ArenaError('NOT_FOUND', `No route takes ${request.method} at this path. /openapi.json lists them.`),
    ),
  );
  app.use(((error, _request, response, next) => {
    if (response.headersSent) return next(error);
    // express refuses a malformed path or range with a 4xx of its own.
    sendError(
      response,
      error.status < 500 ? new ArenaError('NOT_FOUND', 'There is nothing at this path.') : toArenaError(context, error),
    );
  }) satisfies ErrorRequestHandler);

  return (request, response) => {
    const { origin } = request.headers;
    if (origin && ARENA_ORIGINS.includes(origin))
      response.setHeader('Access-Control-Allow-Origin', origin).setHeader('Vary', 'Origin');
    const route = hot.get(request.url!.split('?', 1)[0]!);
    if (route && route.method === request.method) void serveRoute(context, route, request, response);
    else app(request, response);
  };
}
