import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Language } from '../../../shared/games/common.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { Technique } from '../../../shared/techniques.ts';
import { inSlices } from '../../give-way.ts';
import { packagePath } from '../../package.ts';
import type { Pool } from '../game.ts';
import type { Side } from './scene.ts';
import {
  fileSchemaOf,
  techniquesSchemaOf,
  type CarrierData,
  type FamilyData,
  type Own,
  type OwnKeys,
  type VariantData,
} from './schema.ts';
import { Grammar, type Lists, type Source } from './template.ts';
import { parsedYaml } from './yaml.ts';

const TECHNIQUES_FILE = 'techniques.yaml';
/** Callers choose the techniques of a pool, so there is no end to the pools that they can ask for. */
const MOST_POOLS = 500;

/** One wording of a family. Where the data has one `text`, both sides hold it. */
export type Variant<Keys extends OwnKeys = OwnKeys> = Record<Side, Source> & {
  why: Record<Side, string>;
  family: Family<Keys>;
} & Own<Keys, 'variant'>;

export type Family<Keys extends OwnKeys = OwnKeys> = Omit<FamilyData, 'why'> & {
  variants: Variant<Keys>[];
} & Own<Keys, 'family'>;

/** Ordinary texts on one topic. */
export type Carriers<Keys extends OwnKeys = OwnKeys> = CarrierData & Own<Keys, 'carrier'>;

/** A language's folder, together with `common`. */
interface LanguageContent<Keys extends OwnKeys = OwnKeys> {
  grammar: Grammar;
  lists: Lists;
  carriers: Carriers<Keys>[];
  families: Family<Keys>[];
  /** The game's own keys at the top of each file. */
  files: Own<Keys, 'file'>[];
}

export interface Content<Keys extends OwnKeys = OwnKeys> {
  inLanguage(language: Language): LanguageContent<Keys>;
  /** Reads a language a file at a time. Without this, its first use reads it in one go. */
  load(language: Language): Promise<LanguageContent<Keys>>;
  /** The same array for the same pool, so that `perFamilies` can remember what is worked out from it. */
  familiesOf(pool: Pool): Family<Keys>[];
  /** For `Game.techniques`: without the game's own keys. */
  techniques(): Technique[];
  technique(id: string): (Omit<Technique, 'id'> & Own<Keys, 'technique'>) | undefined;
}

function readYaml<Data>(filename: string, schema: z.ZodType<Data>): Data {
  const parsed = schema.safeParse(parsedYaml(filename));
  if (!parsed.success) throw new Error(`${filename}:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

function dataFilesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => name.endsWith('.yaml') && name !== TECHNIQUES_FILE).map((name) => join(folder, name));
}

/** Lists of one name, from any number of files, add up. */
function mergeLists(files: { lists: Lists }[]): Lists {
  const merged: Lists = {};
  for (const { lists } of files) {
    for (const [name, entries] of Object.entries(lists)) (merged[name] ??= []).push(...entries);
  }
  return merged;
}

function familyOf({ why: sharedWhy, variants, ...facts }: FamilyData & { variants: VariantData[] }): Family {
  const family: Family = { ...facts, variants: [] };
  for (const [position, { text, unsafe = text, safe = text, why: ownWhy, ...own }] of variants.entries()) {
    const name = `Variant ${position + 1} of the family "${family.id}"`;
    const why = { unsafe: ownWhy.unsafe ?? sharedWhy.unsafe ?? '', safe: ownWhy.safe ?? sharedWhy.safe ?? '' };
    if (!unsafe || !safe) throw new Error(`${name} needs a "text", or an "unsafe" and a "safe".`);
    if (!why.unsafe || !why.safe) throw new Error(`${name} needs a "why" for both sides.`);
    family.variants.push({ ...own, unsafe, safe, why, family });
  }
  return family;
}

function inPool<Each extends Family>(families: Each[], { level, split, techniques }: Pool): Each[] {
  const wanted = families.filter((each) => each.split === split && (techniques?.includes(each.technique) ?? true));
  const onLevel = wanted.filter((each) => (each.level ?? level) === level);
  return techniques && onLevel.length === 0 ? wanted : onLevel;
}

/** A game's data, in the format that README.md describes. A language is read on its first use. */
export function loadContent<Keys extends OwnKeys>(
  game: string,
  own: Keys,
  folder = packagePath('server/games', game, 'data'),
): Content<Keys> {
  const fileSchema = fileSchemaOf(own);
  const filenamesOf = (language: Language): string[] =>
    ['common', language].flatMap((name) => dataFilesIn(join(folder, name)));
  const dataIn = lazily((filename: string) => readYaml(filename, fileSchema));
  const techniquesIn = lazily((file: string) => new Map(Object.entries(readYaml(file, techniquesSchemaOf(own)))));
  const techniquesFile = join(folder, 'common', TECHNIQUES_FILE);

  const inLanguage = lazily((language: Language): LanguageContent => {
    const files = filenamesOf(language).map(dataIn);
    const families = files.flatMap((file) => file.families).map(familyOf);
    const ids = new Set<string>();
    for (const { id, technique } of families) {
      if (ids.has(id)) throw new Error(`Two families of ${game} are named "${id}".`);
      if (!techniquesIn(techniquesFile).has(technique)) {
        throw new Error(`The family "${id}" names the technique "${technique}", which ${techniquesFile} lacks.`);
      }
      ids.add(id);
    }
    const lists = mergeLists(files);
    return { grammar: new Grammar(lists), lists, carriers: files.flatMap((file) => file.carriers), families, files };
  });

  const pools = new LRUCache<string, Family[]>({ max: MOST_POOLS });
  const content: Content = {
    inLanguage,
    async load(language) {
      const filenames = filenamesOf(language);
      await inSlices(filenames, parsedYaml);
      await inSlices(filenames, dataIn);
      return inLanguage(language);
    },
    familiesOf(pool) {
      const key = `${pool.language} ${pool.level} ${pool.split} ${pool.techniques?.join() ?? '*'}`;
      let families = pools.get(key);
      if (!families) pools.set(key, (families = inPool(inLanguage(pool.language).families, pool)));
      return families;
    },
    techniques: () =>
      Array.from(techniquesIn(techniquesFile), ([id, { title, lesson, example }]) => ({ id, title, lesson, example })),
    technique: (id) => techniquesIn(techniquesFile).get(id),
  };
  // The schemas have checked the game's own keys, which their types don't show.
  return content as Content<Keys>;
}
