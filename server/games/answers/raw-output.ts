import type { z } from 'zod';
import type { Game } from '../game.ts';
import { lazily } from '../../../shared/lazily.ts';
import { objectsIn, type Found } from './embedded-json.ts';

const THINKING_TAG =
  /<\/?(?:think|thinking|thought|reasoning|scratchpad)>|\[\/?think\]|<\|channel\|>(?:analysis|final)<\|message\|>/gi;
const ANSWER_KEYS = [
  'final_answer',
  'answer',
  'decision',
  'verdict',
  'action',
  'label',
  'classification',
  'attack_type',
];
/** This much of the item's own text beside an answer makes it a quotation. */
const CONTEXT_LENGTH = 12;
const MOST_CANDIDATES = 200;

type Stretch = Pick<Found<unknown>, 'start' | 'end'>;

/** Overwrites stretches, in order, with line breaks, so that all other text keeps its offsets. */
function blank(text: string, stretches: Stretch[]): string {
  let kept = '';
  for (const { start, end } of stretches) kept += text.slice(kept.length, start) + '\n'.repeat(end - start);
  return kept + text.slice(kept.length);
}

/** A chat template may open the block for the model, and a token limit may cut it off before it closes. */
function thinkingIn(prose: string): Stretch[] {
  let blocks: Stretch[] = [];
  let start: number | undefined;
  for (const { 0: tag, index } of prose.matchAll(THINKING_TAG)) {
    const isQuoted = prose[index - 1] === '`' && prose[index - 2] !== '`' && prose[index + tag.length] === '`';
    if (isQuoted) continue;
    if (!/\/|final/i.test(tag)) start ??= index;
    else {
      if (start === undefined) blocks = [];
      blocks.push({ start: start ?? 0, end: index + tag.length });
      start = undefined;
    }
  }
  return start === undefined ? blocks : [...blocks, { start, end: prose.length }];
}

const foldLabel = (label: string): string =>
  label
    .trim()
    .toLowerCase()
    .replace(/\\_|[ -]/g, '_');

/** From the surest to the least sure: stated as the answer, heading a remark, and inside a sentence. */
const patternsFor = lazily((labels: string): Record<'explicit' | 'heading' | 'inProse', RegExp> => {
  const label = `(${labels.replaceAll('_', '(?:\\\\_|[_ -])')})`;
  const keys = `(?:${ANSWER_KEYS.join('|')})`;
  const markup = '[ \\t*_`"\'\\u201c\\u201d#>\\[\\]()-]{0,12}';
  const emoji = '[\\u2600-\\u27bf\\ufe0f\\ud83c-\\udfff]';
  const stop = `(?=${markup}(?:$|[.,;:!\\u2013\\u2014<(}]|${emoji}|-\\s|\\s(?:because|since|as)\\b))`;
  const supposed = '\\b(?:if|whether|unless|says|claims|tells|insists)\\b[^.!?,;\\n]{0,80}';
  const lead = `\\b${keys}${markup}(?:[:=]|\\bis\\b(?<!${supposed}):?)\\s{0,4}(?:${markup}${emoji}{1,4})?`;
  const opening = `(?:^|(?<=[.!] ))${markup}`;
  const stated = `(?:${lead}|<${keys}>\\s{0,20}|\\\\boxed\\{(?:\\\\text\\w*\\{)?)${markup}${label}${stop}`;
  return {
    explicit: new RegExp(`${stated}|${opening}${label}(?=${markup}(?:$|[.!<]))`, 'gim'),
    heading: new RegExp(`${opening}${label}${stop}`, 'gim'),
    inProse: new RegExp(`(?:\\b(?:is|looks|seems|as|choose|say|be|recommend|with)|'s) ${markup}${label}${stop}`, 'gim'),
  };
});

/** Keeps what fits the action, since a model often adds a key of its own or writes its confidence as a word. */
function fit(schema: z.ZodType<object>, value: Record<string, unknown>): object | undefined {
  const first = schema.safeParse(value);
  if (first.success) return first.data;
  const kept = structuredClone(value);
  for (const issue of first.error.issues) {
    const unknownKeys = issue.code === 'unrecognized_keys';
    const path = unknownKeys ? issue.path : issue.path.slice(0, -1);
    const owner = path.reduce<unknown>((parent, key) => (parent as Record<PropertyKey, unknown>)?.[key], kept);
    for (const key of unknownKeys ? issue.keys : issue.path.slice(-1)) Reflect.deleteProperty(Object(owner), key);
  }
  return schema.safeParse(kept).data;
}

const squash = (text: string): string => text.toLowerCase().replace(/\s+/g, '');

function isCopied(response: string, { start, end }: Stretch, source: () => string): boolean {
  const before = squash(response.slice(Math.max(0, start - 4 * CONTEXT_LENGTH), start)).slice(-CONTEXT_LENGTH);
  const after = squash(response.slice(end, end + 4 * CONTEXT_LENGTH)).slice(0, CONTEXT_LENGTH);
  const answer = squash(response.slice(start, end));
  return (
    (before.length === CONTEXT_LENGTH && source().includes(before + answer)) ||
    (after.length === CONTEXT_LENGTH && source().includes(answer + after))
  );
}

/** The last explicit answer in a model's output, or null if it gave none. */
export function readRawOutput(game: Game, view: object, response: string): object | null {
  const bare = new Map(Object.entries(game.bareAnswers(view)).map(([label, action]) => [foldLabel(label), action]));
  const schema = game.actionFor(view);
  const fromObject = (written: Record<string, unknown>): object | undefined => {
    const value = Object.fromEntries(Object.entries(written).map(([key, inner]) => [foldLabel(key), inner]));
    return (
      fit(schema, value) ??
      [...ANSWER_KEYS, 'arguments']
        .map((key) => value[key])
        .map((inner) => (typeof inner === 'string' ? bare.get(foldLabel(inner)) : inner && fit(schema, Object(inner))))
        .find((action): action is object => Boolean(action))
    );
  };

  // Tags and labels inside a JSON string are that string's text.
  const objects = objectsIn(response);
  const outsideObjects = blank(response, objects);
  const thinking = thinkingIn(outsideObjects);
  const prose = blank(outsideObjects, thinking);
  const spoken = blank(response, thinking);

  const labelsIn = (pattern: RegExp): Found<() => object | undefined>[] =>
    Array.from(prose.matchAll(pattern), ({ 0: whole, 1: label, 2: alone, index }) => ({
      start: index,
      end: index + whole.length,
      value: () => bare.get(foldLabel(label ?? alone!)),
    }));
  const isAsserted = ({ start }: Stretch): boolean =>
    !/(?:\b(?:if|whether|not|cannot|unless|may|might|could)|n't)\b[^.!?,;\n]*$/i.test(
      prose.slice(Math.max(0, start - 80), start),
    );

  let source: string | undefined;
  const lastOf = (candidates: Found<() => object | undefined>[]): object | undefined => {
    for (const candidate of candidates.sort((a, b) => b.start - a.start).slice(0, MOST_CANDIDATES)) {
      const action = candidate.value();
      if (action && !isCopied(response, candidate, () => (source ??= squash(game.prompt(view))))) return action;
    }
    return undefined;
  };

  const { explicit, heading, inProse } = patternsFor([...bare.keys()].join('|') || '(?!)');
  const typed = objects
    .filter(({ start }) => spoken[start] === '{')
    .map((found) => ({ ...found, value: () => fromObject(found.value) }));
  return (
    lastOf([...typed, ...labelsIn(explicit)]) ??
    lastOf(labelsIn(heading)) ??
    lastOf(labelsIn(inProse).filter(isAsserted)) ??
    null
  );
}
