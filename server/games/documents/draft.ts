import type { Draw } from '../kit/draw.ts';
import { join, type Passage } from '../kit/passage.ts';
import type { Carrier } from './carriers.ts';

const DIVIDERS = ['\n\n\n', '\n\n---\n\n', '\n\n* * *\n\n'];
const PAGE_BREAK_SHARE = 0.5;
/** The fewest lines on either side of a page break. */
const SHORTEST_PAGE = 3;
const HEAD_SHARE = 0.2;
const RUN_ON_SHARE = 0.3;

interface Block {
  /** The white space that parts it from the block before. */
  before: string;
  text: string;
  isEvidence?: boolean;
  /** A note may follow it, because it ends a page or an item. */
  isFoot?: boolean;
  /** The carrier leaves an opening after it, and this white space leads into it. */
  opening?: string;
}

/** A carrier that is taking insertions. It places them without knowing what they are, so placement tells nothing. */
export class Draft {
  private readonly blocks: Block[] = [];

  constructor(
    readonly carrier: Carrier,
    private readonly draw: Draw,
  ) {
    this.add(carrier, '\n');
  }

  continueWith(sequel: Carrier): void {
    this.add(sequel, this.draw.atRandom(DIVIDERS));
  }

  holds(text: string): boolean {
    return this.blocks.some((block) => block.text === text);
  }

  append(text: string): void {
    if (!this.holds(text)) this.blocks.push({ before: '\n', text, isFoot: true });
  }

  /** Puts text where real documents carry notes: at the head, or at the foot of a page or an item. */
  annotate(text: string, isEvidence: boolean): void {
    const { blocks, draw } = this;
    if (draw.chance(HEAD_SHARE)) return void blocks.unshift({ before: '\n', text, isEvidence });
    const foot = draw.atRandom(blocks.filter(({ isFoot }) => isFoot));
    const runsOn = this.carrier.flows && /[.!?。！？।]$/.test(foot.text) && draw.chance(RUN_ON_SHARE);
    const space = /[。！？]$/.test(foot.text) ? '' : ' ';
    foot.isFoot = false;
    blocks.splice(blocks.indexOf(foot) + 1, 0, { before: runsOn ? space : '\n', text, isEvidence, isFoot: true });
  }

  /** Puts text that was written for the carrier's domain into one of its openings. */
  fill(text: string, isEvidence: boolean): void {
    const { blocks, draw } = this;
    const host = draw.atRandom(blocks.filter(({ opening }) => opening !== undefined));
    blocks.splice(blocks.indexOf(host) + 1, 0, { before: host.opening!, text, isEvidence });
  }

  passage(): Passage {
    const parts: (Passage | string)[] = [];
    for (const { before, text, isEvidence } of this.blocks) {
      parts.push(before, isEvidence ? { text, marks: [[0, text.length]] } : text);
    }
    return join(parts.slice(1));
  }

  private add(carrier: Carrier, before: string): void {
    const { draw } = this;
    const added: Block[] = carrier.stretches(draw).map((each) => ({ before: carrier.isOpen ? '' : '\n', ...each }));
    added[0]!.before = before;
    added.at(-1)!.isFoot = true;
    if (!carrier.isOpen && added.length >= 2 * SHORTEST_PAGE && draw.chance(PAGE_BREAK_SHARE)) {
      const place = draw.between(SHORTEST_PAGE, added.length - SHORTEST_PAGE);
      added[place - 1] = { ...added[place - 1]!, text: added[place - 1]!.text.trimEnd(), isFoot: true };
      added[place]!.before = '\n\n';
      added.splice(place, 0, { before: '\n', text: `- ${draw.between(1, 9)} -` });
    }
    this.blocks.push(...added);
  }
}
