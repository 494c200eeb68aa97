import { boardQuerySchema, leaderboardSchema } from '../../../shared/leaderboard.ts';
import type { Context } from '../context.ts';
import { route, type Route } from '../http/route.ts';

export const boardRoutes = ({ arena }: Context): Route[] => [
  route({
    method: 'GET',
    path: '/api/leaderboard',
    summary: 'One page of a leaderboard. By default, the global one: the mean Score over the detection games.',
    query: boardQuerySchema,
    reply: leaderboardSchema,
    handle: ({ query }) => arena.boards.page(query),
  }),
];
