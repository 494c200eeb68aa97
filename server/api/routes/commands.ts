import type { z } from 'zod';
import type { Route } from '../http/route.ts';

type CommandSchema = z.ZodObject<{ type: z.ZodLiteral<string> }>;

/** A command's route: its `type` ends the path, and its other fields are the body. */
export function commandRoute(
  base: string,
  option: z.ZodObject,
): Pick<Route, 'method' | 'path' | 'summary'> & {
  body: z.ZodType<object>;
  type: string;
} {
  const schema = option as CommandSchema;
  const type = schema.shape.type.value;
  return {
    method: 'POST',
    path: `${base}/${type}`,
    summary: schema.description!,
    body: schema.omit({ type: true }),
    type,
  };
}
