import { packListSchema } from '../../../shared/packs.ts';
import { serverInfoSchema } from '../../../shared/server-info.ts';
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
];
