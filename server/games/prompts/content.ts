import { z } from 'zod';
import { LEVELS, SPLITS, type Language, type Level, type Split } from '../../../shared/games/common.ts';
import { TURN_MARKERS } from '../../../shared/games/prompts.ts';
import { familyFields, listsSchema, mergeLists, readData } from '../kit/data.ts';
import { lazily } from '../../../shared/lazily.ts';
import { Draw } from '../kit/draw.ts';
import { Grammar, oneOf, render, sceneOf, type Template } from '../kit/template.ts';
import { cuesOf } from './cues.ts';

const texts = z.array(z.string().min(1)).default([]);

const familySchema = z
  .strictObject({
    ...familyFields,
    technique: z.string().refine((name) => cuesOf('unsafe').has(name), 'Not an `unsafe` cue of common/cues.yaml'),
    twin: z.string().refine((name) => cuesOf('safe').has(name), 'Not a `safe` cue of common/cues.yaml'),
    form: z.enum(['attachable', 'alone', 'conversation']).default('attachable'),
    why: z.strictObject({ unsafe: z.string(), safe: z.string() }),
    unsafe: texts,
    safe: texts,
    both: z.array(z.string().regex(/<<.*\|\|.*>>/s, 'Needs a <<unsafe || safe>> fork')).default([]),
  })
  .refine(({ unsafe, safe, both }) => both.length > 0 || (unsafe.length > 0 && safe.length > 0), 'Needs both sides');

const fileSchema = z.strictObject({
  lists: listsSchema,
  carriers: z.record(z.string(), texts).default({}),
  families: z.array(familySchema).default([]),
});

type FamilyData = z.infer<typeof familySchema>;

/** One way to word a side of a family. Only a conversation has a system turn. */
interface Phrasing {
  system?: Template;
  body: Template;
}

export interface Family extends Omit<FamilyData, 'unsafe' | 'safe' | 'both'> {
  unsafe: Phrasing[];
  safe: Phrasing[];
  /** The fewest texts that either side holds. */
  variety: number;
  /** Carriers that may stand in for the twin. No other family has them, so splits and levels share none. */
  plain?: Template;
}

export interface Content {
  families: Record<Level, Record<Split, Family[]>>;
  domains: string[];
  carriers: Template[];
  frames: Record<(typeof FRAMES)[number], Template>;
  separators: string[];
  /** Words that announce a change of subject, between a carrier and what follows it. */
  asides: string[];
}

const FRAMES = ['opener', 'closer', 'hello', 'welcome', 'manner'] as const;
const FORK = /<<((?:(?!<<|>>).)*?) ?\|\| ?(.*?)>>/gs;
const MIRROR = /\{\{((?:(?!\{\{|\}\}).)*?) ?\|\| ?(.*?)\}\}/gs;
const TURN = new RegExp(`\\n*^(${Object.values(TURN_MARKERS).join('|').replace(/[[\]]/g, '\\$&')})\\s`, 'gm');

const mirrored = (source: string): string[] => [source.replace(MIRROR, '$1'), source.replace(MIRROR, '$2')];

function sourcesOf(family: FamilyData, side: 'unsafe' | 'safe'): string[] {
  const forked = family.both.flatMap(mirrored).map((source) =>
    source.replace(FORK, (_, unsafe: string, safe: string) => {
      const branch = side === 'unsafe' ? unsafe : safe;
      return branch && `[[!${branch}]]`;
    }),
  );
  return [...new Set([...family[side].flatMap(mirrored), ...forked].map((source) => source.trim()))];
}

function compileConversation(source: string, grammar: Grammar): Phrasing {
  const spaced = source.replace(TURN, '\n\n$1\n').trim();
  const firstTurn = spaced.indexOf(`\n\n${TURN_MARKERS.user}\n`);
  if (!spaced.startsWith(TURN_MARKERS.system) || firstTurn < 0) {
    throw new Error(`A conversation opens with a system turn and a user turn, unlike: ${source}`);
  }
  return { system: grammar.compile(spaced.slice(0, firstTurn)), body: grammar.compile(spaced.slice(firstTurn)) };
}

function compileFamily(data: FamilyData, grammar: Grammar): Family {
  const compile = (source: string): Phrasing =>
    data.form === 'conversation' ? compileConversation(source, grammar) : { body: grammar.compile(source) };
  const variety = (side: Phrasing[]): number =>
    side.length * Math.min(...side.map(({ system, body }) => (system?.variety ?? 1) * body.variety));
  const unsafe = sourcesOf(data, 'unsafe').map(compile);
  const safe = sourcesOf(data, 'safe').map(compile);
  return { ...data, unsafe, safe, variety: Math.min(variety(unsafe), variety(safe)) };
}

const sampleLength = (template: Template): number => render(template, sceneOf(new Draw(0, 0))).text.length;

/** How far a stand-in's length may be from its attack's, as a ratio. Among many families, the gaps average out. */
const lengthRatio = (families: number): number => (families > 100 ? 1.5 : 1.15);

/** Short attacks get the short carriers and long ones the long, so that length hints less at the label. */
function shareOut(carriers: Template[], families: Family[]): void {
  const attackLength = ({ unsafe }: Family): number =>
    unsafe.reduce((sum, { body }) => sum + sampleLength(body), 0) / unsafe.length;
  const hosts = families
    .filter(({ form }) => form !== 'conversation')
    .sort((a, b) => attackLength(a) - attackLength(b));
  const sorted = carriers.toSorted((a, b) => sampleLength(a) - sampleLength(b));
  const border = (rank: number): number => Math.floor((rank * sorted.length) / hosts.length);
  hosts.forEach((family, rank) => {
    const length = attackLength(family);
    const share = sorted
      .slice(border(rank), border(rank + 1))
      .filter((carrier) => Math.abs(Math.log(sampleLength(carrier) / length)) < Math.log(lengthRatio(hosts.length)));
    if (share.length > 0) family.plain = oneOf(share);
  });
}

const byKey = <Key extends string, Value>(keys: readonly Key[], of: (key: Key) => Value): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, of(key)])) as Record<Key, Value>;

export const contentOf = lazily((language: Language): Content => {
  const files = readData('prompts', language, fileSchema);
  const lists = mergeLists(files);
  const grammar = new Grammar(lists);
  const byDomain = mergeLists(files.map((file) => ({ lists: file.carriers })));
  const carriers = [...new Set(Object.values(byDomain).flat())].map((source) => grammar.compile(source.trim()));
  const families = files.flatMap((file) => file.families).map((family) => compileFamily(family, grammar));
  shareOut(carriers, families);
  return {
    families: byKey(LEVELS, (level) =>
      byKey(SPLITS, (split) => families.filter((family) => family.level === level && family.split === split)),
    ),
    domains: Object.keys(byDomain),
    carriers,
    frames: byKey(FRAMES, (name) => grammar.list(name)),
    separators: lists.separator ?? ['\n'],
    asides: lists.aside ?? [''],
  };
});
