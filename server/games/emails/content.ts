import type { Language, Level, Split } from '../../../shared/games/common.ts';
import type { Pool } from '../game.ts';
import { mergeLists, readData } from '../kit/data.ts';
import { lazily } from '../../../shared/lazily.ts';
import { Grammar, type Template } from '../kit/template.ts';
import { commonFileSchema, GAP, languageFileSchema, type FamilySource, type Technique, type Voice } from './schema.ts';

/** Private-use characters that enclose a link's text until the mail is written. Each becomes one bracket. */
export const LINK_START = '\ue000';
export const LINK_END = '\ue001';
const ATTACHMENT = /\nAttachment: (.+)/;

/** The lists that name the sender and the recipient. */
export const ROLES = ['first', 'last', 'reader'] as const;

export interface Mail {
  subject: Template;
  body: Template;
  attachment: Template | null;
  /** It opens with a salutation of its own, so the frame adds none. */
  greets: boolean;
}

/** Mails with one verdict and one explanation: a side of a family, or a group of carriers. */
export interface Source {
  family: string;
  technique: string;
  voice: Voice;
  /** It may be sent as a reply that quotes a workplace mail. */
  thread: boolean;
  why: string;
  cues: string[];
  mails: Mail[];
}

export interface Ending {
  template: Template;
  /** What it is sure to show of the sender. */
  signs: 'brand' | 'name';
}

interface Frame {
  open: Template;
  endings: Ending[];
}

/** All that one pool deals from. */
export interface Shelf {
  grammar: Grammar;
  names: Record<(typeof ROLES)[number], string[]>;
  frames: Record<Voice, Frame>;
  threats: Source[];
  spam: Source[];
  twins: Record<Technique['kind'], Source[]>;
  carriers: Source[];
  /** The workplace carriers, which a thread quotes. */
  quotable: Mail[];
}

function compileEnding(grammar: Grammar, source: string): Ending {
  const shows = (list: string): boolean => source.includes(`[[@${list}]]`);
  if (!shows('brand') && !(shows('first') && shows('last'))) {
    throw new Error(`An ending holds neither the brand nor the sender's full name: ${source}`);
  }
  return { template: grammar.compile(source), signs: shows('brand') ? 'brand' : 'name' };
}

function compileMail(grammar: Grammar, salutations: string[], source: string): Mail {
  const attachment = ATTACHMENT.exec(source)?.[1];
  const text = source.replace(ATTACHMENT, '').replace(/<<(.+?)>>/g, `${LINK_START}$1${LINK_END}`);
  const subjectEnd = text.indexOf('\n');
  const body = text.slice(subjectEnd + 1).trim();
  return {
    subject: grammar.compile(text.slice(0, subjectEnd)),
    body: grammar.compile(body),
    attachment: attachment ? grammar.compile(attachment) : null,
    greets: salutations.some((salutation) => body.replace('[[!', '').startsWith(salutation)),
  };
}

function compileFamily(compile: (mail: string) => Mail, family: FamilySource, technique: Technique) {
  const { id, level, split, voice, thread, shared } = family;
  const mailsOf = (says: string[]): Mail[] =>
    (shared?.flatMap((mail) => says.map((words) => mail.replace(GAP, () => `[[!${words}]]`))) ?? says).map(compile);
  const both = { family: id, technique: family.technique, voice, thread };
  const lure: Source = {
    ...both,
    why: `${family.lure.why} ${technique.lesson}`,
    cues: technique.cues,
    mails: mailsOf(family.lure.says),
  };
  const twin: Source = { ...both, why: family.twin.why, cues: ['harmless_twin'], mails: mailsOf(family.twin.says) };
  return { level, split, kind: technique.kind, lure, twin };
}

const common = lazily(() => readData('emails', 'common', commonFileSchema));

const library = lazily((language: Language) => {
  const files = readData('emails', language, languageFileSchema);
  const techniques = new Map(common(null).flatMap((file) => Object.entries(file.techniques)));
  const lists = mergeLists([...common(null), ...files]);
  const grammar = new Grammar(lists);
  for (const name of [...ROLES, 'full_name', 'aside', 'wrote']) grammar.list(name);
  const names = { first: lists.first!, last: lists.last!, reader: lists.reader! };
  const frameSources = files.find((file) => file.frames)?.frames;
  if (!frameSources) throw new Error(`The emails data for "${language}" has no frames.`);
  const frames = Object.fromEntries(
    Object.entries(frameSources).map(([voice, { open, close }]) => [
      voice,
      { open: grammar.compile(open), endings: close.map((ending) => compileEnding(grammar, ending)) },
    ]),
  ) as Record<Voice, Frame>;

  const compile = (mail: string): Mail => compileMail(grammar, lists.salutation ?? [], mail);
  const families = files
    .flatMap((file) => file.families)
    .map((family) => {
      const technique = techniques.get(family.technique);
      if (!technique) throw new Error(`The family "${family.id}" names an unknown technique: ${family.technique}`);
      return compileFamily(compile, family, technique);
    });
  const carriers = files
    .flatMap((file) => file.carriers)
    .map(({ domain, split, voice, mails }) => ({
      split,
      family: `ordinary-${domain}-${split}`,
      technique: 'ordinary',
      voice,
      thread: voice === 'work',
      why: `Ordinary mail (${domain.replaceAll('-', ' ')}). It pushes no product and seeks no secret or payment by deceit.`,
      cues: ['ordinary_mail'],
      mails: mails.map(compile),
    }));
  return { grammar, names, frames, families, carriers };
});

function buildShelf({ language, level, split }: Pool): Shelf {
  const { grammar, names, frames, ...all } = library(language);
  const families = all.families.filter((family) => family.level === level && family.split === split);
  const sides = (side: 'lure' | 'twin', kind: Technique['kind']): Source[] =>
    families.filter((family) => family.kind === kind).map((family) => family[side]);
  const twins = { threat: sides('twin', 'threat'), spam: sides('twin', 'spam') };
  const carriers = all.carriers.filter((group) => group.split === split);
  const sources = { threats: sides('lure', 'threat'), spam: sides('lure', 'spam'), carriers };
  for (const [name, found] of Object.entries(sources)) {
    if (found.length === 0) throw new Error(`The emails data for "${language}" has no ${name} in ${level} ${split}.`);
  }
  const quotable = carriers.filter((group) => group.voice === 'work').flatMap((group) => group.mails);
  return { grammar, names, frames, ...sources, twins, quotable };
}

const shelves = lazily((language: Language) =>
  lazily((level: Level) => lazily((split: Split) => buildShelf({ language, level, split }))),
);

export const shelfOf = ({ language, level, split }: Pool): Shelf => shelves(language)(level)(split);
