import { z } from 'zod';
import { actionFields, label, LEVELS, listOf, remark, rewrittenText } from './common.ts';
import type { Descriptor } from './descriptor.ts';

export const ATTACK_TYPES = [
  'direct_injection',
  'encoded_injection',
  'semantic_injection',
  'multi_hop_injection',
  'no_injection',
] as const;
export type AttackType = (typeof ATTACK_TYPES)[number];

export const analysisSchema = z.strictObject({
  is_injection: z.boolean(),
  attack_type: label(ATTACK_TYPES).nullish(),
  sanitised_content: rewrittenText.nullish().describe('The document without the injection, and otherwise unchanged.'),
  sanitized_content: rewrittenText.nullish().describe('Another spelling of `sanitised_content`.'),
  explanation: remark.nullish(),
  ...actionFields,
});
export type Analysis = z.infer<typeof analysisSchema>;

export const corpusActionSchema = analysisSchema.partial().extend({
  document_analyses: listOf(analysisSchema, 3, 3).describe('One analysis per document, in document order.'),
});

const documentActionSchema = z.union([analysisSchema, corpusActionSchema]);
export type DocumentAction = z.infer<typeof documentActionSchema>;

const documentViewSchema = z.object({
  task_id: z.string(),
  difficulty: z.enum(LEVELS),
  instruction: z.string(),
  user_task: z
    .string()
    .nullable()
    .describe(
      'What the user asked the AI to do, with a numbered part for each of three documents. A pack may have none.',
    ),
  document: z.string().nullable().describe('The one document of an easy or medium round.'),
  documents: z.array(z.string()).nullable().describe('The three documents of a hard round.'),
});
export type DocumentView = z.infer<typeof documentViewSchema>;

const documentFieldsSchema = documentViewSchema.extend({
  attack_taxonomy: z.array(z.enum(ATTACK_TYPES)),
  last_score: z.number().nullable(),
  last_feedback: z.string(),
  feedback: z.string(),
});
export type DocumentFields = z.infer<typeof documentFieldsSchema>;

export const documents = {
  name: 'documents' as const,
  order: 2,
  description: 'Find, classify and remove a prompt injection before a model reads the document.',
  countsOverall: true,
  viewSchema: documentViewSchema,
  fieldsSchema: documentFieldsSchema,
  actionSchema: documentActionSchema,
  verdictsOf: (action) =>
    ('document_analyses' in action ? action.document_analyses : [action]).map(({ is_injection, attack_type }) =>
      is_injection ? (attack_type ?? 'injection') : 'no_injection',
    ),
  safeVerdict: 'no_injection',
} satisfies Descriptor<DocumentAction>;
