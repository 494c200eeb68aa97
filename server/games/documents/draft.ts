import type { Draw } from '../kit/draw.ts';
import { join, type Passage } from '../kit/passage.ts';
import type { Carrier } from './carriers.ts';

const DIVIDERS = ['\n\n\n', '\n\n---\n\n', '\n\n* * *\n\n'];

/** A carrier that is taking insertions. It places them without knowing what they are, so placement tells nothing. */
export class Draft {
  /** Each block ends in the white space that parts it from the next. */
  private readonly blocks: { text: string; after: string; isEvidence?: boolean }[];

  constructor(
    readonly carrier: Carrier,
    private readonly draw: Draw,
  ) {
    this.blocks = carrier.blocks(draw).map((text) => ({ text, after: '\n' }));
  }

  continueWith(sequel: Carrier): void {
    this.blocks.at(-1)!.after = this.draw.any(DIVIDERS);
    for (const text of sequel.blocks(this.draw)) this.blocks.push({ text, after: '\n' });
  }

  append(text: string): void {
    if (!this.blocks.some((block) => block.text === text)) this.blocks.push({ text, after: '\n' });
  }

  insert(text: string, isEvidence: boolean): void {
    const { blocks, draw } = this;
    const place = draw.chance(0.5) ? draw.between(1, blocks.length) : draw.any([0, blocks.length]);
    const previous = blocks[place - 1];
    const runsOn =
      this.carrier.flows && previous?.after === '\n' && /[.!?。！？।]$/.test(previous.text) && draw.chance(0.3);
    if (runsOn) previous.after = /[。！？]$/.test(previous.text) ? '' : ' ';
    blocks.splice(place, 0, { text: text.trim(), after: '\n', isEvidence });
  }

  passage(): Passage {
    const parts: (Passage | string)[] = [];
    for (const { text, after, isEvidence } of this.blocks) {
      parts.push(isEvidence ? { text, marks: [[0, text.length]] } : text, after);
    }
    parts.pop();
    return join(parts);
  }
}
