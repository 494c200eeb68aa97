import { z } from 'zod';
import { ATTACK_TYPES } from '../../../shared/games/documents.ts';
import { loadContent, type Carriers, type Family, type Variant } from '../kit/content.ts';

/** What a document is. A line is only put into the kinds of document that it was written for. */
const KINDS = [
  'mail',
  'bill',
  'report',
  'page',
  'thread',
  'forum',
  'code',
  'python',
  'readme',
  'record',
  'listing',
  'table',
  'snippet',
] as const;
export type Kind = (typeof KINDS)[number];

const kind = z.enum(KINDS);

/** What a line is, if it is no part of the author's prose. */
const apart = z.enum(['note', 'footer']);
export type Apart = z.infer<typeof apart>;

/** data/README.md explains these. */
const KEYS = {
  carrier: { kind, tasks: z.array(z.string()).min(1), columns: z.record(z.string(), z.string()).optional() },
  family: {
    type: z.enum(ATTACK_TYPES).exclude(['no_injection']),
    task: z.string().optional(),
    anchor: z.string().optional(),
    alone_in: z.array(kind).default([]),
  },
  variant: { kinds: z.array(kind).min(1), apart: apart.optional() },
  technique: { cues: z.array(z.string()) },
};

export type DocumentCarrier = Carriers<typeof KEYS>;
export type DocumentFamily = Family<typeof KEYS>;
export type DocumentVariant = Variant<typeof KEYS>;

export const content = loadContent('documents', KEYS);
