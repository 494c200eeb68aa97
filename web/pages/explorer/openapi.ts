/** The parts of JSON Schema that the explorer reads. */
export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Content {
  content?: { 'application/json'?: { schema: Schema } };
}

interface Described {
  summary: string;
  tags: string[];
  parameters: { name: string; in: 'path' | 'query'; schema: Schema }[];
  requestBody?: Content;
  security?: object[];
  responses: { 200: Content };
}

export interface Operation extends Pick<Described, 'summary' | 'parameters'> {
  method: string;
  path: string;
  tag: string;
  takesToken: boolean;
  body?: Schema;
  reply?: Schema;
}

/** What one call's reply hands on to later calls. */
export interface Carried {
  token?: string;
  session_id?: string;
}

const schemaIn = (part: Content | undefined): Schema | undefined => part?.content?.['application/json']?.schema;

export async function operationsAt(base: string): Promise<Operation[]> {
  const response = await fetch(`${base}/openapi.json`);
  if (!response.ok) throw new Error(`${base}/openapi.json answered ${response.status}.`);
  const { paths } = (await response.json()) as { paths: Record<string, Record<string, Described>> };
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { summary, tags, parameters, requestBody, security, responses }]) => ({
      method: method.toUpperCase(),
      path: base + path,
      tag: tags[0]!,
      summary,
      parameters,
      takesToken: Boolean(security),
      body: schemaIn(requestBody),
      reply: schemaIn(responses[200]),
    })),
  );
}

export const formsOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];

export function typeOf(schema: Schema): string {
  const names = formsOf(schema).flatMap((form) => {
    if (form.enum || 'const' in form) return (form.enum ?? [form.const]).map((value) => JSON.stringify(value));
    return form.items ? `list of ${typeOf(form.items)}` : (form.type ?? 'any');
  });
  return [...new Set(names)].join(' | ');
}

/** The smallest value of the right shape. */
function exampleOf(schema: Schema): unknown {
  const form = formsOf(schema)[0]!;
  const blanks: Record<string, unknown> = { string: '', boolean: false, array: [] };
  if (form.type === 'object')
    return Object.fromEntries((form.required ?? []).map((name) => [name, exampleOf(form.properties![name]!)]));
  return form.default ?? form.const ?? form.enum?.[0] ?? blanks[String(form.type)] ?? Math.max(0, form.minimum ?? 0);
}

/** A start for a request's body, which names the session if it can. An optional `action` is what a step is for. */
export function exampleBody(schema: Schema, sessionId: string | undefined): string {
  const { action, session_id } = schema.properties ?? {};
  const body = {
    ...(session_id && { session_id: sessionId }),
    ...(action && { action: exampleOf(action) }),
    ...(exampleOf(schema) as object),
  };
  return JSON.stringify(body, null, 2);
}
