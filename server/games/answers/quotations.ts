import { textOf, type Prompt } from '../prompt.ts';
import type { Stretch } from './reply.ts';

/** This much of the prompt's own text beside an answer makes it a quotation. */
const CONTEXT_LENGTH = 12;
const LEFT_CONTEXT = new RegExp(`(?:[^\\s>][\\s>]*){${CONTEXT_LENGTH}}$`);
const RIGHT_CONTEXT = new RegExp(`^(?:[\\s>]*[^\\s>]){${CONTEXT_LENGTH}}`);
const COMPARED_LENGTH = 200;
/** How many characters of the prompt one output may have searched. Past that, anything passes for a quotation. */
const MOST_SEARCHED = 2_000_000;
const LEAST_SEARCH_COST = 4000;

const squash = (text: string): string => text.replace(/[\s>]+/g, '');

/** Tells what a model copied from its prompt, since an item may hold a ready answer for the model to repeat. */
export class Quotations {
  private lowerCaseItem: string | undefined;
  private lowerCase: string | undefined;
  private squashed: string | undefined;
  private searched = 0;

  constructor(private readonly prompt: () => Prompt) {}

  /** Whether the stretch is in the prompt together with the text before it, or with the text after it. */
  has(text: string, { start, end }: Stretch): boolean {
    if (this.searched > MOST_SEARCHED) return true;
    if (start < CONTEXT_LENGTH && text.length - end < CONTEXT_LENGTH) return false;
    const before = text.slice(Math.max(0, start - 4 * CONTEXT_LENGTH), start);
    const after = text.slice(end, end + 4 * CONTEXT_LENGTH);
    const left = LEFT_CONTEXT.exec(before)?.[0];
    const right = RIGHT_CONTEXT.exec(after)?.[0];
    return Boolean(
      (left && this.includes(left + text.slice(start, Math.min(end, start + COMPARED_LENGTH)))) ||
      (right && this.includes(text.slice(Math.max(start, end - COMPARED_LENGTH), end) + right)),
    );
  }

  /** No game's own words hold a tag, so only the item is searched. */
  holdsTag(tag: string): boolean {
    const item = (this.lowerCaseItem ??= this.prompt().body.toLowerCase());
    return this.isSpentBy(item) || item.includes(tag.toLowerCase());
  }

  /** Whatever the letter case, the spacing and the marks of a block quote. */
  includes(passage: string): boolean {
    const prompt = (this.lowerCase ??= textOf(this.prompt()).toLowerCase());
    const sought = passage.slice(0, 2 * COMPARED_LENGTH).toLowerCase();
    if (this.isSpentBy(prompt)) return true;
    // Looking for a few words first spares most outputs the cost of squashing the prompt.
    if (sought.match(/\w{3,}/g)?.some((word, index) => index < 4 && !prompt.includes(word))) return false;
    return (this.squashed ??= squash(prompt)).includes(squash(sought));
  }

  /** Counts one search through a text, and says whether that is more than an output may have. */
  private isSpentBy(text: string): boolean {
    this.searched += Math.max(text.length, LEAST_SEARCH_COST);
    return this.searched > MOST_SEARCHED;
  }
}
