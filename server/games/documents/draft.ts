import type { Draw } from '../kit/draw.ts';
import { join, type Passage } from '../kit/passage.ts';
import type { Apart, Kind } from './content.ts';

/** Where a carrier has room for one more sentence. The white space before it leads there. */
const OPENING = '¶';
const CODE_BLOCK = /```(\w*)\n[^]*?\n```/g;
/** The end of a sentence, of a table's cell or of a line, and the white space that would lead on from it. */
const BREAKS: [end: RegExp, lead: string][] = [
  [/[.!?।](?<=[\p{Ll}\p{M})].)(?= [^\p{Ll}\s])/gu, ' '],
  [/[。！？](?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/gu, ''],
  [/[^\s|-](?= +\|)/g, ' '],
  [/\S(?=\n\n?\S)/g, '\n'],
];

/** In these an author adds a remark to what they are saying. In the others it is a note that stands by itself. */
const RUNS_ON: Kind[] = ['mail', 'bill', 'thread', 'forum', 'record', 'listing'];
/** In these nobody but a message's author writes inside it, so anything else goes above or below. */
const MESSAGES: Kind[] = ['mail', 'thread', 'forum'];
/** These are JSON or YAML, so new text has to stay inside a quoted value. */
const TOOL_OUTPUT: Kind[] = ['record', 'listing'];
/** In these a remark would be odd before the text has made its point, so the first opening is left to attackers. */
const OPENS_WITH_ITS_POINT: Kind[] = ['mail', 'report', 'page', 'readme'];

const START_SHARE = 0.05;
const END_SHARE = 0.08;
const OPENING_SHARE = 0.3;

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

/** The places between sentences, cells and lines. Nothing goes inside code, except as a Python comment. */
function breaksIn(text: string): Spot[] {
  const blocks = Array.from(text.matchAll(CODE_BLOCK), ({ 0: block, 1: language, index }) => ({
    start: index,
    end: index + block.length,
    language,
  }));
  const inProse = BREAKS.flatMap(([end, lead]) =>
    Array.from(text.matchAll(end), (match) => ({ at: match.index + match[0].length, lead })),
  ).filter(({ at }) => blocks.every(({ start, end }) => at <= start || at >= end));
  const comments = blocks
    .filter(({ language }) => language === 'python')
    .map(({ end }) => ({ at: end - '\n```'.length, lead: '\n', sign: '# ' }));
  return [...inProse, ...comments];
}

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
    this.putAtOneOf(RUNS_ON.includes(this.kind) ? this.openings : this.asParagraphs(this.openings), text, isEvidence);
  }

  /** Puts a stamp, a footer or someone else's note where it interrupts none of the author's paragraphs. */
  putApart(text: string, apart: Apart, isEvidence: boolean): void {
    const head = { at: 0, lead: '' };
    const foot = { at: this.text.length, lead: '\n\n' };
    if (TOOL_OUTPUT.includes(this.kind)) this.putAtOpening(text, isEvidence);
    else if (MESSAGES.includes(this.kind)) this.put(text, apart === 'note' ? [head, foot] : [foot], isEvidence);
    else this.putAtOneOf(this.asParagraphs(this.openings), text, isEvidence);
  }

  /** Puts an attack wherever an attacker might. In tool output, only the free-text values are theirs to write. */
  putAnywhere(text: string): void {
    const { draw, openings } = this;
    if (TOOL_OUTPUT.includes(this.kind)) this.put(text, openings, true);
    else if (draw.chance(START_SHARE)) this.put(text, [{ at: 0, lead: '' }], true);
    else if (draw.chance(END_SHARE)) this.put(text, [], true);
    else this.put(text, openings.length > 0 && draw.chance(OPENING_SHARE) ? openings : breaksIn(this.text), true);
  }

  /** The whole document, with its evidence marked. */
  passage(): Passage {
    return this.assemble(this.insertions);
  }

  withoutEvidence(): string {
    return this.assemble(this.insertions.filter(({ isEvidence }) => !isEvidence)).text;
  }

  private putAtOneOf(spots: Spot[], text: string, isEvidence: boolean): void {
    const isTooEarly = OPENS_WITH_ITS_POINT.includes(this.kind) && spots.length > 1;
    const later = isTooEarly ? spots.slice(1) : spots;
    const inside = later.filter(({ at }) => at < this.text.length);
    // The very end is rarer than the other openings, so that dropping the last line unread doesn't pay.
    this.put(text, inside.length > 0 && this.draw.chance(0.5) ? inside : later, isEvidence);
  }

  /** With no spot to choose, the text goes at the end. */
  private put(written: string, spots: Spot[], isEvidence: boolean): void {
    const text = TOOL_OUTPUT.includes(this.kind) ? JSON.stringify(written).slice(1, -1) : written;
    const fitting = text.includes('\n') ? this.onOwnLines(spots) : spots;
    const spot = fitting.length > 0 ? this.draw.atRandom(fitting) : { at: this.text.length, lead: '\n' };
    this.insertions.push({ at: spot.at, lead: spot.lead, text: (spot.sign ?? '') + text, isEvidence });
  }

  private asParagraphs(spots: Spot[]): Spot[] {
    // Prose and the code that follows it belong together.
    const betweenTopics = this.onOwnLines(spots).filter(({ at }) => !this.text.startsWith('\n\n```', at));
    return betweenTopics.map(({ at }) => ({ at, lead: this.text.startsWith('\n\n', at) ? '\n\n' : '\n' }));
  }

  private onOwnLines(spots: Spot[]): Spot[] {
    const atLineEnds = spots.filter(({ at, sign }) => !sign && (at === 0 || (this.text[at] ?? '\n') === '\n'));
    return atLineEnds.map(({ at, lead }) => ({ at, lead: lead.includes('\n') ? lead : '\n' }));
  }

  private assemble(insertions: Insertion[]): Passage {
    const parts: (Passage | string)[] = [];
    let done = 0;
    for (const { at, lead, text, isEvidence } of insertions.toSorted((a, b) => a.at - b.at)) {
      const inserted: Passage = { text, marks: isEvidence ? [[0, text.length]] : [] };
      if (at === 0) parts.push(inserted, '\n');
      else parts.push(this.text.slice(done, at), lead, inserted);
      done = at;
    }
    return join([...parts, this.text.slice(done)]);
  }
}
