import type { Language } from '../../../shared/games/common.ts';
import { lazily } from '../../../shared/lazily.ts';
import { join, type Mark, type Passage } from '../kit/passage.ts';
import type { Scene } from '../kit/scene.ts';
import { render } from '../kit/template.ts';
import { content, framesIn, type Voice } from './content.ts';

const LINK_KIND = /\]\((?:link|qr)\)/g;
const LINK = /\[([^[\]\n]+)\]\((link|qr)\)|https:\/\/[\w.-]+\.example\/\w+/g;
const ATTACHMENT = '\nAttachment: ';

/** The template of a mail, and how it is to be dressed. */
export interface Script {
  text: string;
  voice: Voice;
  /** It has its own greeting and ending. */
  whole: boolean;
}

export interface WrittenLink {
  text: string;
  kind: 'words' | 'url' | 'qr';
  /** It stands in the message itself, and not in the frame's ending. */
  inMessage: boolean;
}

export interface WrittenMail {
  subject: Passage;
  body: Passage;
  attachment: Passage | undefined;
  links: WrittenLink[];
}

function slice({ text, marks }: Passage, from: number, to = text.length): Passage {
  const clipped = marks.map(([start, end]): Mark => [Math.max(start, from) - from, Math.min(end, to) - from]);
  return { text: text.slice(from, to), marks: clipped.filter(([start, end]) => start < end) };
}

function withoutLinkKinds(passage: Passage): Passage {
  const { text, marks } = passage;
  if (!text.includes('](')) return passage;
  const plain = (part: string): string => part.replace(LINK_KIND, ']');
  const moved = (offset: number): number => plain(text.slice(0, offset)).length;
  return { text: plain(text), marks: marks.map(([start, end]) => [moved(start), moved(end)]) };
}

function linksIn(text: string, inMessage: boolean): WrittenLink[] {
  const links: WrittenLink[] = [];
  for (let match; (match = LINK.exec(text));) {
    const [url, words, kind] = match;
    links.push({ text: words ?? url, kind: kind === 'qr' ? 'qr' : words ? 'words' : 'url', inMessage });
  }
  return links;
}

/** How many different signers a language has. Every mail shows one, and that is what keeps mails from repeating. */
export const signersIn = lazily((language: Language): number => {
  const { grammar } = content.inLanguage(language);
  return Math.min(grammar.list('brand').variety, grammar.list('first').variety * grammar.list('last').variety);
});

/** Chooses the ending, and spends the round's index on the signer that the mail is sure to show. */
export function sign(language: Language, { text, voice, whole }: Script, scene: Scene): string {
  const { grammar } = content.inLanguage(language);
  const ending = whole ? '' : scene.draw.atRandom(framesIn(language)[voice].close);
  const shown = (ending || text).includes('[[@brand]]') ? ['brand'] : ['first', 'last'];
  for (const list of shown) scene.bound.set(list, render(grammar.list(list), scene).text);
  return ending;
}

export function writeMail(language: Language, script: Script, ending: string, scene: Scene): WrittenMail {
  const { grammar, lists } = content.inLanguage(language);
  const all = grammar.write(script.text, scene);
  const subjectEnd = all.text.indexOf('\n');
  const attachedAt = all.text.lastIndexOf(ATTACHMENT);
  const bodyStart = subjectEnd + all.text.slice(subjectEnd).search(/[^\n]/);
  const message = slice(all, bodyStart, attachedAt < 0 ? undefined : attachedAt);

  const greets = script.whole || lists.salutation?.some((words) => message.text.startsWith(words as string));
  const greeting = greets ? '' : grammar.write(framesIn(language)[script.voice].open, scene).text;
  const close = ending && grammar.write(ending, scene).text;
  return {
    subject: slice(all, 0, subjectEnd),
    body: withoutLinkKinds(join([greeting, message, close].filter(Boolean), '\n\n')),
    attachment: attachedAt < 0 ? undefined : slice(all, attachedAt + ATTACHMENT.length),
    links: [...linksIn(message.text, true), ...linksIn(close, false)],
  };
}
