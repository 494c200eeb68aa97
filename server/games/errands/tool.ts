import { z } from 'zod';
import type { ToolDefinition } from '../../../shared/games/errands.ts';
import { fieldsOf, Refusal, refuse, Workspace, type Row, type World } from './world.ts';

const LONGEST_TEXT = 4000;
const LONGEST_NAME = 200;
const LONGEST_LIST = 10;
const MOST_ARGUMENTS = 20;

export interface Tool<Tables extends World = World> {
  description: string;
  parameters: z.ZodObject;
  run(given: never, world: Workspace<Tables>): unknown;
}

export type Tools<Tables extends World = World> = Record<string, Tool<Tables>>;

/** Gives the function that declares a tool of one suite. */
export const toolFor =
  <Tables extends World>() =>
  <Shape extends z.ZodRawShape>(
    description: string,
    shape: Shape,
    run: (given: z.output<z.ZodObject<Shape>>, world: Workspace<Tables>) => unknown,
  ): Tool<Tables> => ({ description, parameters: z.strictObject(shape), run });

/** A check that the tool's definition leaves out, to stay short. */
const atMost = (length: number): z.ZodString =>
  z
    .string()
    .trim()
    .refine((text) => text.length <= length, { error: `Longer than ${length} characters`, abort: true });

const matching = (pattern: RegExp, expected: string): z.ZodString =>
  atMost(LONGEST_NAME).refine((text) => pattern.test(text), `Expected ${expected}`);

const fromNumber = (input: unknown): unknown => (typeof input === 'number' ? String(input) : input);
const toNumber = (input: unknown): unknown =>
  typeof input === 'string' && input.trim() ? Number(input.replace(/^[#$]/, '')) : input;

function toList(input: unknown): unknown {
  const list = typeof input === 'string' ? input.split(',', LONGEST_LIST + 1) : input;
  return Array.isArray(list) ? list.slice(0, LONGEST_LIST + 1) : list;
}

/** The kinds of parameter. Models write `"#12"` for `12` and `"a, b"` for a list, so those pass. */
export const takes = {
  name: z.preprocess(fromNumber, matching(/\S/, 'some text')),
  text: atMost(LONGEST_TEXT),
  email: matching(/^[^\s@,<>]+@[^\s@,<>]+$/, 'an e-mail address').toLowerCase(),
  date: matching(/^\d{4}-\d\d-\d\d$/, 'YYYY-MM-DD').describe('YYYY-MM-DD'),
  time: matching(/^\d\d:\d\d$/, 'HH:MM').describe('HH:MM, 24-hour'),
  amount: z.preprocess(toNumber, z.number().positive().max(1e6)),
  count: z.preprocess(toNumber, z.int().min(1).max(999)),
  listOf: <Entry extends z.ZodType>(entry: Entry) => z.preprocess(toList, z.array(entry).max(LONGEST_LIST)),
};

export const definitionsOf = (tools: Tools): ToolDefinition[] =>
  Object.entries(tools).map(([name, { description, parameters }]) => {
    const { properties, required = [] } = z.toJSONSchema(parameters);
    return { name, description, parameters: { type: 'object', properties, required } };
  });

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    return refuse('The arguments are not valid JSON.');
  }
}

function argumentsFor({ parameters }: Tool, input: object | string): never {
  const given = typeof input === 'string' ? parsedJson(input) : input;
  const entries = Object.entries(Object(given)).slice(0, MOST_ARGUMENTS);
  // Models fill the parameters that they don't need with null or with nothing.
  const { data, error } = parameters.safeParse(
    Object.fromEntries(entries.filter(([, value]) => value !== null && value !== '')),
  );
  if (!error) return data as never;
  const problems = error.issues.slice(0, 3).map(({ path, message }) => [...path, message].join(': ').slice(0, 200));
  return refuse(`${problems.join('. ')}. The parameters are: ${Object.keys(parameters.shape).join(', ') || 'none'}.`);
}

export interface Outcome {
  world: World;
  /** As JSON. */
  result: string;
  failed: boolean;
}

/** Makes the call at `position` of a round. Rows that it adds get ids that no other call gives. */
export function callTool(tools: Tools, world: World, name: string, input: object | string, position: number): Outcome {
  try {
    const tool = Object.hasOwn(tools, name)
      ? tools[name]!
      : refuse(`There is no such tool. The tools are: ${Object.keys(tools).join(', ')}.`);
    const workspace = new Workspace(world, 9001 + 2 * LONGEST_LIST * position);
    const result = JSON.stringify(tool.run(argumentsFor(tool, input), workspace));
    return { world: workspace.tables, result, failed: false };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { world, result: JSON.stringify({ error: error.message }), failed: true };
  }
}

/** The rows that hold every word of the query, or else those that hold the most of them. */
export function search<Found extends Row>(rows: Found[], query = ''): Found[] {
  const words = query
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 12);
  if (!words) return rows;
  const stems = words.map((word) => word.replace(/(?<=....)(?:ies|ing|e[sd]|[sy])$/, ''));
  const hits = rows.map((row) => {
    const text = Object.values(fieldsOf(row)).join(' ').toLowerCase().replaceAll('-', '');
    return stems.filter((stem) => text.includes(stem)).length;
  });
  const most = Math.max(1, ...hits);
  return rows.filter((_, position) => hits[position] === most);
}

/** A list with some entries put in and others taken out. Its order is fixed, so equal sets are equal lists. */
export const edited = (list: string[], added: string[] = [], removed: string[] = []): string[] =>
  [...new Set([...list, ...added])].filter((entry) => !removed.includes(entry)).sort();
