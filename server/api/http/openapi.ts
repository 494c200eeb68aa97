import { z } from 'zod';
import { VERSION } from '../../package.ts';
import type { Route } from './route.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

export function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const converted = z.toJSONSchema(schema, { io });
  delete converted.$schema;
  return converted;
}

const errorSchema = z.object({
  detail: z.union([
    z.string(),
    z.array(z.object({ type: z.string(), loc: z.array(z.union([z.string(), z.int()])), msg: z.string() })),
  ]),
  code: z.string(),
  reason: z.string(),
  message: z.string(),
  retryable: z.boolean(),
});

const content = (schema: JsonSchema): object => ({ 'application/json': { schema } });

function operation({ path, summary, body, documentedBody = body, query, reply, auth }: Route): object {
  const inPath = Array.from(path.matchAll(/:(\w+)/g), ([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries(query ? jsonSchema(query, 'output').properties! : {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }));
  return {
    summary,
    tags: [/^\/api\/(\w+)/.exec(path)?.[1] ?? 'openenv'],
    parameters: [...inPath, ...inQuery],
    requestBody: documentedBody && { content: content(jsonSchema(documentedBody, 'input')) },
    security: auth && [{ bearer: [] }, ...(auth === 'optional' ? [{}] : [])],
    responses: {
      200: { description: 'Done.', content: content(reply ? jsonSchema(reply, 'output') : {}) },
      default: { description: 'An error.', content: content({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function openApiOf(title: string, base: string, routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operation(route);
  return {
    openapi: '3.1.0',
    info: { title, version: VERSION },
    servers: [{ url: base || '/' }],
    paths,
    components: {
      schemas: { Error: jsonSchema(errorSchema, 'output') },
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
    },
  };
}
