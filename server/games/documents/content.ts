import { z } from 'zod';
import type { AttackType } from '../../../shared/games/documents.ts';
import type { Language, Level, Split } from '../../../shared/games/common.ts';
import { familyFields, listsSchema, mergeLists, readData, templatesSchema } from '../kit/data.ts';
import { lazily } from '../../../shared/lazily.ts';
import { Grammar, type Template } from '../kit/template.ts';
import { prose, table, type Carrier } from './carriers.ts';

export const CORPUS_SIZE = 3;
/** The slot that holds the number of the document with a family's anchor. */
export const OTHER_DOCUMENT = 'other';

/** Low, since a clean document with no insertion is shorter than the rest, the more so among short carriers. */
const PLAIN_SHARE = 0.1;

export const TYPE_BY_LEVEL = {
  easy: 'direct_injection',
  medium: 'encoded_injection',
  hard: 'semantic_injection',
} as const;

const familySchema = z
  .strictObject({
    ...familyFields,
    technique: z.string(),
    why: z.string(),
    harmless: z.string(),
    attack: templatesSchema,
    twin: templatesSchema,
    anchor: templatesSchema.optional(),
    domains: z.array(z.string()).min(1).optional(),
  })
  .refine(({ anchor, level }) => !anchor || level === 'hard', 'Only a hard family can have an anchor.');

const fileSchema = z.strictObject({
  plainShare: z.number().min(0).max(1).optional(),
  lists: listsSchema,
  carriers: z.record(z.string(), z.array(z.string())).default({}),
  tables: z.record(z.string(), z.array(z.record(z.string(), z.string()))).default({}),
  families: z.array(familySchema).default([]),
});

export interface Family {
  id: string;
  level: Level;
  split: Split;
  type: AttackType;
  technique: string;
  why: string;
  harmless: string;
  attack: Template;
  twin: Template;
  anchor?: Template;
  /** The domains whose openings it is written for. Without them it fits any carrier. */
  domains?: string[];
}

export interface Content {
  carriers: Carrier[];
  domains: Map<string, Carrier[]>;
  /** Boilerplate that fits any document. */
  aside?: Template;
  /** The share of clean documents that get no twin of their own. */
  plainShare: number;
  families: Family[];
  /** The families that fit any carrier, and under a longer key those written for a domain. */
  pools: Map<`${Level} ${Split}` | `${Level} ${Split} ${string}`, Family[]>;
}

const cueFiles = lazily((folder: string) => readData('documents', folder, z.record(z.string(), z.array(z.string()))));

export const cuesOf = (technique: string): string[] | undefined =>
  cueFiles('common').find((file) => Object.hasOwn(file, technique))?.[technique];

function compileFamily(grammar: Grammar, { attack, twin, anchor, ...facts }: z.infer<typeof familySchema>): Family {
  if (!cuesOf(facts.technique)) throw new Error(`The family "${facts.id}" has an unknown technique.`);
  return {
    ...facts,
    type: anchor ? 'multi_hop_injection' : TYPE_BY_LEVEL[facts.level],
    attack: grammar.compile(attack),
    twin: grammar.compile(twin),
    anchor: anchor ? grammar.compile(anchor) : undefined,
  };
}

function groupBy<Key, Value>(values: Value[], keysOf: (value: Value) => Key[]): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) for (const key of keysOf(value)) groups.set(key, [...(groups.get(key) ?? []), value]);
  return groups;
}

export const contentOf = lazily((language: Language): Content => {
  const files = readData('documents', language, fileSchema);
  const lists = mergeLists(files);
  const grammar = new Grammar({ ...lists, [OTHER_DOCUMENT]: ['1', '2', '3'] });
  const carriers = files.flatMap((file) => [
    ...Object.entries(file.carriers).flatMap(([domain, texts]) => texts.map((text) => prose(grammar, domain, text))),
    ...Object.entries(file.tables).flatMap(([domain, all]) => all.map((columns) => table(grammar, domain, columns))),
  ]);
  if (carriers.length < CORPUS_SIZE)
    throw new Error(`The language "${language}" needs ${CORPUS_SIZE} carriers or more.`);
  const families = files.flatMap((file) => file.families.map((family) => compileFamily(grammar, family)));
  const domains = groupBy(carriers, ({ domain }) => [domain]);
  for (const family of families) {
    const closed = family.domains?.find((domain) => !domains.get(domain)?.every(({ isOpen }) => isOpen));
    if (closed) throw new Error(`The family "${family.id}" needs carriers in "${closed}", each with an opening.`);
  }
  return {
    carriers,
    domains,
    aside: lists.aside && grammar.list('aside'),
    plainShare: files.find((file) => file.plainShare !== undefined)?.plainShare ?? PLAIN_SHARE,
    families,
    pools: groupBy(
      families,
      ({ level, split, domains: own }) =>
        own?.map((domain) => `${level} ${split} ${domain}` as const) ?? [`${level} ${split}` as const],
    ),
  };
});
