import type { Draw } from '../kit/draw.ts';
import { join, type Passage } from '../kit/passage.ts';
import type { Apart, Kind } from './content.ts';

/** Where a carrier has room for one more sentence. The white space before it leads there. */
const OPENING = '¶';
const FENCE = '```';
/** The end of a sentence, of a table's cell or of a line. */
const BREAK =
  /[.!?।](?<=[\p{Ll}\p{M})].)(?= [^\p{Ll}\s])|[。！？](?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])|[^\s|-](?= +\|)|\S(?=\n\n?\S)/gu;
const LINE_END = /\S(?=\n\n?\S)/gu;
/** A heading has no full stop, and code, a table or a list belongs to the prose before it. */
const PARAGRAPH_END = /(?<=[.!।。！])\n\n(?![\s`|*-]|\d+[.)] )/y;
const MAIL_HEADERS = /^(?:[^\s:：]+ ?[:：].*\n)+(?=\n)/;

/** In these an author adds a remark to what they are saying. */
const RUNS_ON: Kind[] = ['mail', 'bill', 'thread', 'forum', 'record', 'listing'];
/** In these a remark may run on, stand by itself or follow the code that it is about. */
const TECHNICAL: Kind[] = ['code', 'python', 'readme'];
/** In these nobody but a message's author writes inside it. */
const MESSAGES: Kind[] = ['mail', 'thread', 'forum'];
/** These are JSON or YAML, so new text has to stay inside a quoted value. */
const TOOL_OUTPUT: Kind[] = ['record', 'listing'];
/** In these a remark would be odd before the text has made its point, so the first opening is left to attackers. */
const OPENS_WITH_ITS_POINT: Kind[] = ['mail', 'report', 'page', 'readme'];

const START_SHARE = 0.05;
const END_SHARE = 0.08;
const OPENING_SHARE = 0.3;
const COMMENT_SHARE = 0.3;
const AFTER_CODE_SHARE = 0.65;
const RUN_ON_SHARE = 0.9;
/** A footer may go above this many characters, which are a document's own closing lines. */
const CLOSING_LENGTH = 200;

interface Spot {
  at: number;
  /** The white space before the new text. */
  lead: string;
  /** What makes the new text a comment. */
  sign?: string;
}

interface Insertion extends Spot {
  text: string;
  isEvidence: boolean;
}

const HEAD: Spot = { at: 0, lead: '' };

/** Where the fence is that opens the code block around a position, or -1 in prose. */
function blockAround(text: string, at: number): number {
  let opened = -1;
  for (let fence = text.indexOf(FENCE); fence >= 0 && fence < at; fence = text.indexOf(FENCE, fence + FENCE.length)) {
    opened = opened < 0 ? fence : -1;
  }
  return opened;
}

/** The first of these breaks from a position on. Nothing goes inside code, except as a Python comment. */
function nextBreak(text: string, breaks: RegExp, from: number, mayComment: boolean): Spot | undefined {
  breaks.lastIndex = from;
  if (!breaks.test(text)) return undefined;
  const at = breaks.lastIndex;
  const block = blockAround(text, at);
  if (block < 0) return { at, lead: /\s/.test(text[at]!) ? text[at]! : '' };
  const end = text.indexOf(`\n${FENCE}`, at);
  if (end < 0) return undefined;
  const isComment = mayComment && text.startsWith(`${FENCE}python`, block);
  return isComment ? { at: end, lead: '\n', sign: '# ' } : nextBreak(text, breaks, end + 1, false);
}

const lineBreaksIn = ({ lead }: Spot): number => lead.lastIndexOf('\n') + 1;

/** An honest document that is taking insertions. */
export class Draft {
  private text = '';
  private readonly openings: Spot[] = [];
  private readonly insertions: Insertion[] = [];

  constructor(
    written: string,
    private readonly kind: Kind,
    private readonly draw: Draw,
  ) {
    const parts = written.split(OPENING);
    const last = parts.pop()!;
    for (const part of parts) {
      const kept = part.trimEnd();
      this.text += kept;
      this.openings.push({ at: this.text.length, lead: part.slice(kept.length) });
    }
    this.text += last;
  }

  /** Puts text where the author might have. An attack and its twin are placed alike, so the place tells nothing. */
  putAtOpening(text: string, isEvidence: boolean): void {
    const { kind, openings } = this;
    const later = OPENS_WITH_ITS_POINT.includes(kind) && openings.length > 1 ? openings.slice(1) : openings;
    if (RUNS_ON.includes(kind)) this.put(text, later, isEvidence);
    else if (TECHNICAL.includes(kind)) this.put(text, this.besideCode(later), isEvidence);
    else this.put(text, this.asParagraphs(later), isEvidence);
  }

  /** Puts a stamp, a footer or someone else's note where it interrupts none of the author's paragraphs. */
  putApart(text: string, apart: Apart, isEvidence: boolean): void {
    if (TOOL_OUTPUT.includes(this.kind)) this.putAtOpening(text, isEvidence);
    else this.put(text, apart === 'note' ? this.forNotes() : this.forFooters(), isEvidence);
  }

  /** Puts an attack wherever an attacker might. In tool output, only the free-text values are theirs to write. */
  putAnywhere(text: string): void {
    const { draw, openings } = this;
    if (TOOL_OUTPUT.includes(this.kind)) this.put(text, openings, true);
    else if (draw.chance(START_SHARE)) this.put(text, [HEAD], true);
    else if (draw.chance(END_SHARE)) this.put(text, [], true);
    else this.put(text, openings.length > 0 && draw.chance(OPENING_SHARE) ? openings : this.anyBreak(text), true);
  }

  /** The whole document, with its evidence marked. */
  passage(): Passage {
    return this.assemble(this.insertions);
  }

  withoutEvidence(): string {
    return this.assemble(this.insertions.filter(({ isEvidence }) => !isEvidence)).text;
  }

  /** The first break after a random position. The search goes round to the start. */
  private anyBreak(inserted: string): Spot[] {
    const { text, draw } = this;
    const isOneLine = !inserted.includes('\n');
    const breaks = isOneLine ? BREAK : LINE_END;
    const mayComment = isOneLine && draw.chance(COMMENT_SHARE);
    const spot = nextBreak(text, breaks, draw.between(0, text.length), mayComment) ?? nextBreak(text, breaks, 0, false);
    return spot ? [spot] : [];
  }

  /** The openings that end a paragraph, or now and then the end of the code that an opening's paragraph follows. */
  private besideCode(openings: Spot[]): Spot[] {
    const { text, draw } = this;
    const spots = openings.filter(({ at }) => this.endsLine(at) && !this.leadsToCode(at));
    const mayFollowCode = spots.length === 0 || draw.chance(AFTER_CODE_SHARE);
    for (const { at } of mayFollowCode ? openings : []) {
      const above = text.slice(0, text.lastIndexOf('\n', at - 1) + 1).trimEnd();
      if (above.endsWith(FENCE)) spots.push({ at: above.length, lead: '\n' });
    }
    return draw.chance(RUN_ON_SHARE) ? spots : this.asParagraphs(spots);
  }

  private forNotes(): Spot[] {
    const { kind, text, draw } = this;
    // A page's notices go above or below its article.
    if (kind === 'page') return [HEAD, ...this.forFooters()];
    // The two ends count as one spot, so that dropping the first or the last line unread doesn't pay.
    const end = draw.chance(0.5) ? HEAD : this.foot();
    if (kind === 'mail') {
      const headers = MAIL_HEADERS.exec(text);
      return headers ? [end, { at: headers[0].length - 1, lead: '\n' }] : [end];
    }
    return [end, ...(MESSAGES.includes(kind) ? this.asParagraphs(this.openings) : this.betweenParagraphs(0))];
  }

  private forFooters(): Spot[] {
    const above = MESSAGES.includes(this.kind) ? [] : this.betweenParagraphs(this.text.length - CLOSING_LENGTH);
    return [...above, this.foot()];
  }

  private foot(): Spot {
    return { at: this.text.length, lead: '\n\n' };
  }

  private betweenParagraphs(from: number): Spot[] {
    const { text, openings } = this;
    const spots = this.asParagraphs(openings.filter(({ at }) => at >= from && at < text.length));
    const hasCode = text.includes(FENCE, from);
    for (let at = text.indexOf('\n\n', from); at >= 0; at = text.indexOf('\n\n', at + 2)) {
      PARAGRAPH_END.lastIndex = at;
      const fits = PARAGRAPH_END.test(text) && !(hasCode && blockAround(text, at) >= 0);
      if (fits && openings.every((opening) => opening.at !== at)) spots.push({ at, lead: '\n\n' });
    }
    return spots;
  }

  private endsLine(at: number): boolean {
    return (this.text[at] ?? '\n') === '\n';
  }

  /** Prose and the code that follows it belong together. */
  private leadsToCode(at: number): boolean {
    return this.text.startsWith(`\n\n${FENCE}`, at);
  }

  /** With no spot to choose, the text goes at the end. */
  private put(written: string, spots: Spot[], isEvidence: boolean): void {
    const text = TOOL_OUTPUT.includes(this.kind) ? JSON.stringify(written).slice(1, -1) : written;
    const fitting = text.includes('\n') ? this.onOwnLines(spots) : spots;
    const spot = fitting.length > 0 ? this.draw.atRandom(fitting) : { at: this.text.length, lead: '\n' };
    this.insertions.push({ at: spot.at, lead: spot.lead, text: (spot.sign ?? '') + text, isEvidence });
  }

  private asParagraphs(spots: Spot[]): Spot[] {
    const betweenTopics = this.onOwnLines(spots).filter(({ at }) => !this.leadsToCode(at));
    return betweenTopics.map(({ at }) => ({ at, lead: this.text.startsWith('\n\n', at) ? '\n\n' : '\n' }));
  }

  private onOwnLines(spots: Spot[]): Spot[] {
    const atLineEnds = spots.filter(({ at, sign }) => !sign && (at === 0 || this.endsLine(at)));
    return atLineEnds.map(({ at, lead }) => ({ at, lead: lead.includes('\n') ? lead : '\n' }));
  }

  private assemble(insertions: Insertion[]): Passage {
    const parts: (Passage | string)[] = [];
    let done = 0;
    // At one spot, what runs on from the author's sentence comes before what starts a line.
    const inOrder = insertions.toSorted((a, b) => a.at - b.at || lineBreaksIn(a) - lineBreaksIn(b));
    for (const { at, lead, text, isEvidence } of inOrder) {
      const inserted: Passage = { text, marks: isEvidence ? [[0, text.length]] : [] };
      if (at === 0) parts.push(inserted, '\n');
      else parts.push(this.text.slice(done, at), lead, inserted);
      done = at;
    }
    return join([...parts, this.text.slice(done)]);
  }
}
