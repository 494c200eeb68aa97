/** What a language model reads, in this order: the task, the item and the answer format. */
export interface Prompt {
  /** A game has only a few different openings and closings, so whatever is worked out from one can be kept. */
  opening: string;
  body: string;
  closing: string;
}

/** A prompt with little or nothing that others share. */
export const wholePrompt = (body: string): Prompt => ({ opening: '', body, closing: '' });

export const textOf = ({ opening, body, closing }: Prompt): string => opening + body + closing;
