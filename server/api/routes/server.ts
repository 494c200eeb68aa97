import { GAME_NAMES } from '../../../shared/games/index.ts';
import { packListSchema } from '../../../shared/packs.ts';
import { serverInfoSchema } from '../../../shared/server-info.ts';
import { techniquesSchema } from '../../../shared/techniques.ts';
import { games } from '../../games/index.ts';
import type { Context } from '../context.ts';
import type { Route } from '../http/route.ts';

export const serverRoutes = ({ arena, info }: Context): Route[] => [
  { method: 'GET', path: '/api/server', summary: 'About this server.', reply: serverInfoSchema, handle: () => info },
  {
    method: 'GET',
    path: '/api/packs',
    summary: 'The imported data sets that anyone can play.',
    reply: packListSchema,
    handle: async () => packListSchema.parse({ packs: (await arena.packs.list()).filter(({ sealed }) => !sealed) }),
  },
  {
    method: 'GET',
    path: '/api/techniques',
    summary: "Each game's techniques, with a short lesson and a worked example.",
    reply: techniquesSchema,
    handle: () => ({ techniques: Object.fromEntries(GAME_NAMES.map((game) => [game, games[game].techniques()])) }),
  },
];
