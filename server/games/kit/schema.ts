import { z } from 'zod';
import { LEVELS, SPLITS } from '../../../shared/games/common.ts';
import { techniqueSchema } from '../../../shared/techniques.ts';

/** The keys that a game adds to each part of the data files. */
export interface OwnKeys {
  file?: z.ZodRawShape;
  carrier?: z.ZodRawShape;
  family?: z.ZodRawShape;
  variant?: z.ZodRawShape;
  technique?: z.ZodRawShape;
}

/** What a game's own keys for one part hold. */
export type Own<Keys extends OwnKeys, Part extends keyof OwnKeys> = Keys[Part] extends z.ZodRawShape
  ? z.output<z.ZodObject<Keys[Part]>>
  : unknown;

const id = z.string().regex(/^[a-z0-9_-]+$/);
const split = z.enum([...SPLITS, 'rated']);
const template = z.string().trim().min(1);

/** One template, or several to choose from. */
const sourceSchema = z.union([template, z.array(template).min(1)]);

const why = z.strictObject({ unsafe: template.optional(), safe: template.optional() }).default({});
const word = z.union([z.string(), z.number().transform(String)]);
const list = z.union([z.array(word).min(1), z.array(z.record(z.string(), word)).min(1)]);

const carrierKeys = { topic: id, split: split.optional(), texts: z.array(template).min(1) };
const variantKeys = {
  text: sourceSchema.optional(),
  unsafe: sourceSchema.optional(),
  safe: sourceSchema.optional(),
  why,
};
const familyKeys = {
  id,
  level: z.enum(LEVELS).optional(),
  split,
  technique: id,
  decided_by: z.enum(['wording', 'facts']).default('wording'),
  why,
};

export type CarrierData = z.output<z.ZodObject<typeof carrierKeys>>;
export type VariantData = z.output<z.ZodObject<typeof variantKeys>>;
export type FamilyData = z.output<z.ZodObject<typeof familyKeys>>;

export function fileSchemaOf(own: OwnKeys) {
  const variant = z.preprocess(
    (input) => (typeof input === 'string' ? { text: input } : input),
    z.strictObject({ ...variantKeys, ...(own.variant as object) }),
  );
  const family = z.strictObject({ ...familyKeys, ...(own.family as object), variants: z.array(variant).min(1) });
  return z.strictObject({
    lists: z.record(z.string(), list).default({}),
    carriers: z.array(z.strictObject({ ...carrierKeys, ...(own.carrier as object) })).default([]),
    families: z.array(family).default([]),
    ...(own.file as object),
  });
}

export const techniquesSchemaOf = (own: OwnKeys) =>
  z.record(id, z.strictObject({ ...techniqueSchema.omit({ id: true }).shape, ...(own.technique as object) }));
