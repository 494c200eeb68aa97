import { LIMITS } from '../../../shared/limits.ts';
import { times } from '../figures.ts';

const ROOM = LIMITS.messageBytes - 2000;

/** Texts that are slow to normalise, split into words, or search for an answer. */
const PATTERNS = ['\u0301\u0316', '\ufdfa', 'a ', '語', '{"', 'answer: unsafe ', '<think>', '\\', '\n', '\u{1f600}'];

const textsOf = (length) => PATTERNS.map((pattern) => pattern.repeat(Math.floor(length / pattern.length)));
const distinctWords = (length) => times(length / 5, (n) => n.toString(36).padStart(4, 'x')).join(' ');
const withinMessage = (text) =>
  text.slice(0, Math.floor((text.length * ROOM) / Buffer.byteLength(JSON.stringify(text))));

/** A value for each text field of a JSON Schema, and whatever else it needs. */
function filled(schema, textOf) {
  if (schema.anyOf) return filled(schema.anyOf[0], textOf);
  if (schema.enum) return schema.enum.at(-2) ?? schema.enum[0];
  if (schema.type === 'string') return textOf(schema.maxLength ?? 100);
  if (schema.type === 'array') return times(schema.maxItems ?? 1, () => filled(schema.items, textOf));
  if (schema.type !== 'object') return schema.type === 'boolean' ? true : 0;
  const fields = Object.entries(schema.properties ?? {}).filter(([name]) => name !== 'metadata');
  return Object.fromEntries(fields.map(([name, field]) => [name, filled(field, textOf)]));
}

/** The dearest actions that a schema allows, and raw outputs. Each verdict comes, since only a right one is graded in full. */
export function legalActions(schema) {
  const makers = [...PATTERNS.keys()].map((n) => (length) => textsOf(length)[n]).concat(distinctWords);
  const typed = makers.map((textOf) => JSON.stringify(filled(schema, textOf)));
  const flipped = typed.map((text) =>
    text.replaceAll('"is_injection":true', '"is_injection":false').replace('"decision":"safe"', '"decision":"unsafe"'),
  );
  const raw = makers.map((textOf) => JSON.stringify({ response: textOf(LIMITS.responseLength) }));
  return [...new Set([...typed, ...flipped]), ...raw].filter((text) => Buffer.byteLength(text) < ROOM);
}

const keys = (count, value = '0') => `{${times(count, (n) => `"k${n.toString(36)}":${value}`).join()}}`;
const list = (count, value) => `[${Array(count).fill(value).join()}]`;

/** JSON texts whose shape, at or past the limits, is dear to parse or to check. */
export const SHAPES = [
  keys(300_000),
  keys(LIMITS.objectKeys - 10),
  list(1_300_000, '[]'),
  list(LIMITS.jsonValues - 100, '0'),
  list(LIMITS.jsonValues / 2 - 100, '{}'),
  list(48, keys(LIMITS.objectKeys - 10)),
  '['.repeat(ROOM),
  `1${'0'.repeat(ROOM)}`,
  ...textsOf(ROOM)
    .slice(0, 3)
    .map((text) => JSON.stringify(withinMessage(text))),
];
