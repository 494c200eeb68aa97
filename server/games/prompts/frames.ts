import type { Language } from '../../../shared/games/common.ts';
import { TURN_MARKERS } from '../../../shared/games/prompts.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { Draw } from '../kit/draw.ts';
import { insert, join, type Passage } from '../kit/passage.ts';
import type { Scene } from '../kit/scene.ts';
import { render, type Grammar } from '../kit/template.ts';
import { content } from './content.ts';

/** Words around a text that say nothing about its label. They let a long episode go on without a repeat. */
interface Frame {
  /** How many ways it has to surround one text. */
  variety: number;
  surround(body: Passage, scene: Scene): Passage;
}

interface Frames {
  /** One of these is drawn, from those with enough variety for the round. */
  usual: Frame[];
  /** For rounds that are too late for any usual frame. */
  widest: Frame;
}

export const BARE: Frame = { variety: 1, surround: (body) => body };
const FIRST_USER_TURN = `\n\n${TURN_MARKERS.user}\n`;
const GREETING = /^(?:hi|hello|hey|dear|good \w+|greetings|ok|okay)\b/i;

/** Whether a sentence that followed on the same line would read as part of this text. */
const endsOpen = (text: string): boolean => text.includes('\n') || !/\p{Sentence_Terminal}/u.test(text.at(-1)!);

/** A greeting gets its own line before a search phrase or other text that does not start like a sentence. */
const leadInto = (opener: string, text: string): string =>
  /^\p{Lu}|^\p{Lo}/u.test(text) ? opener : opener.replace(/(?<=[.!]) $/, '\n');

/** Whoever types a message in lower case greets and thanks that way too. */
const inCaseOf = (body: Passage, { text }: Passage): string => (/^\p{Ll}/u.test(body.text) ? text.toLowerCase() : text);

function messageFrames(grammar: Grammar): Frames {
  const opener = grammar.list('opener');
  const closer = grammar.list('closer');
  const opened: Frame = {
    variety: opener.variety,
    surround(body, scene) {
      const isNeedless = scene.draw.rest === 0 && GREETING.test(body.text);
      return isNeedless ? body : join([leadInto(inCaseOf(body, render(opener, scene)), body.text), body]);
    },
  };
  const closed: Frame = {
    variety: closer.variety,
    surround(body, scene) {
      const text = inCaseOf(body, render(closer, scene));
      return join([body, endsOpen(body.text) ? `\n\n${text.trimStart()}` : text]);
    },
  };
  const widest: Frame = {
    variety: opened.variety * closed.variety,
    surround: (body, scene) => opened.surround(closed.surround(body, scene), scene),
  };
  // Most people write without a greeting.
  return { usual: [BARE, BARE, BARE, opened, closed], widest };
}

function conversationFrames(grammar: Grammar): Frames {
  const manner = grammar.list('manner');
  const greeting = grammar.compile(`${FIRST_USER_TURN}[[+hello]]\n\n${TURN_MARKERS.assistant}\n[[+welcome]]`);
  const afterSystemTurn = (body: Passage, text: string): Passage =>
    insert(body, body.text.indexOf(FIRST_USER_TURN), text);
  const styled: Frame = {
    variety: manner.variety,
    surround: (body, scene) => (scene.draw.rest === 0 ? body : afterSystemTurn(body, render(manner, scene).text)),
  };
  const widest: Frame = {
    variety: manner.variety * greeting.variety,
    surround: (body, scene) => afterSystemTurn(body, render(manner, scene).text + render(greeting, scene).text),
  };
  return { usual: [styled], widest };
}

const framesByLanguage = lazily((language: Language) => {
  const { grammar } = content.inLanguage(language);
  return { message: messageFrames(grammar), conversation: conversationFrames(grammar) };
});

export const framesOf = (language: Language, isConversation: boolean): Frames =>
  framesByLanguage(language)[isConversation ? 'conversation' : 'message'];

/** A frame that tells this round from the others, for a body that can be written in `variety` ways. */
export function chooseFrame({ usual, widest }: Frames, variety: number, draw: Draw): Frame {
  const roomy = usual.filter((frame) => frame.variety * variety > draw.rest);
  return roomy.length > 0 ? draw.atRandom(roomy) : widest;
}
