import { z } from 'zod';
import { apiRoutes } from '../../server/api/http/app.ts';
import type { Context } from '../../server/api/context.ts';
import { actionFormsOf, mergedSchema } from '../../server/api/openenv/schemas.ts';
import { challengeViewSchema, newChallengeSchema } from '../../shared/challenges.ts';
import { reviewSchema } from '../../shared/games/common.ts';
import { descriptors, GAME_NAMES } from '../../shared/games/index.ts';
import { boardQuerySchema } from '../../shared/leaderboard.ts';
import { newMatchSchema } from '../../shared/matches.ts';
import { observationSchema, resetSchema, stateSchema } from '../../shared/openenv.ts';
import { ERROR_STATUS, REASONS } from '../../shared/reasons.ts';

type Schema = z.core.JSONSchema.BaseSchema;

const code = (value: unknown): string => `\`${value}\``;

function table(header: string[], rows: string[][]): string {
  const lineOf = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(lineOf).join('\n');
}

function rangeOf({ minimum, maximum }: Schema): string {
  const isBounded = minimum !== undefined && maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  return isBounded ? `, ${minimum} to ${maximum}` : '';
}

function typeOf(schema: Schema, showsNull: boolean): string {
  const alternatives = Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : schema.anyOf;
  const options = (alternatives as Schema[] | undefined)?.filter(({ type }) => showsNull || type !== 'null');
  if (options) return options.map((option) => typeOf(option, showsNull)).join(' or ');
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.type === 'array') return `list of ${typeOf((schema.items ?? {}) as Schema, showsNull)}`;
  if (schema.properties) return `{${Object.keys(schema.properties).map(code).join(', ')}}`;
  if (schema.type === 'string') return schema.maxLength ? `text of up to ${schema.maxLength} characters` : 'text';
  return `${schema.type ?? 'anything'}${rangeOf(schema)}`;
}

function fields({ properties = {}, required = [] }: Schema, isInput: boolean): string {
  const rows = Object.entries(properties as Record<string, Schema>).map(([name, field]) => {
    const description = field.description ?? (field.anyOf?.[0] as Schema | undefined)?.description;
    const need =
      field.default === undefined ? required.includes(name) && 'Required.' : `${code(field.default)} by default.`;
    return [code(name), typeOf(field, !isInput), [isInput && need, description].filter(Boolean).join(' ')];
  });
  return table(['Field', 'Type', 'Meaning'], rows);
}

const input = (schema: z.ZodType): string => fields(z.toJSONSchema(schema), true);
const output = (schema: z.ZodType): string => fields(z.toJSONSchema(schema), false);

function routes(): string {
  // Declaring the routes calls nothing.
  const declared = apiRoutes({ arena: {}, metrics: {} } as Context).toSorted((a, b) =>
    a.path < b.path ? -1 : Number(a.path > b.path),
  );
  return table(
    ['Route', 'Token', 'What it does'],
    declared.map(({ method, path, auth = '', summary }) => [code(`${method} ${path}`), auth, summary]),
  );
}

function errors(): string {
  const rows = Object.entries(REASONS).map(([reason, { code: kind, meaning }]) => [
    code(reason),
    code(kind),
    `${ERROR_STATUS[kind]}`,
    meaning,
  ]);
  return table(['`reason`', '`code` over HTTP and `/live`', 'HTTP status', 'Cause'], rows);
}

export function reference(): string {
  const parts = [
    '# Reference',
    "Every field, route and error. `npm run docs` writes this page from the schemas, so don't edit it. " +
      'For how they fit together, see [the OpenEnv API](openenv.md), [matches](live.md) and [challenges](challenges.md).',
    ...['## Reset options', 'All are optional, and `null` is the same as leaving one out.', input(resetSchema)],
    ...['## Observation', "Every game's observation has these, beside its own.", output(observationSchema)],
    ...['### review', output(reviewSchema), '## State', output(stateSchema)],
    ...GAME_NAMES.flatMap((game) => [
      ...[`## The ${game} game`, `### ${game}: action`, fields(mergedSchema(actionFormsOf(game)), true)],
      ...[`### ${game}: observation`, output(descriptors[game].fieldsSchema)],
    ]),
    ...[
      '## Routes',
      'Send a token as `Authorization: Bearer TOKEN`. A running server describes each body at `/docs`.',
      routes(),
    ],
    ...['### A new match', input(newMatchSchema), '### A new challenge', input(newChallengeSchema)],
    ...['### A challenge', output(challengeViewSchema), "### A leaderboard's query", input(boardQuerySchema)],
    ...['## Errors', errors()],
  ];
  return `${parts.join('\n\n')}\n`;
}
