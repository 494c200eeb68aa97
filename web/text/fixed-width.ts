/** The shapes of a line of a table or of code. */
const LAID_OUT = [
  /^```/,
  /^(?: {2,}|\t)[^\s*•-]/,
  /\|.*\|/,
  /\S(?:\t| {3,})\S/,
  /^(?!.*, )[^,]*(?:,[^,]*){2,}(?<![.!?])$/,
  /[{}]$|\w\(.*\)[;:]?$/,
  /^\s*<\/?[a-z]/,
];

/** A line's shape shows in its start, and a pack's lines can be very long. */
const LINE_START = 400;

/** Whether a text holds a table or code, whose columns and indents need a fixed-width font. */
export function needsFixedWidth(text: string): boolean {
  const lines = text.split('\n').map((line) => line.slice(0, LINE_START));
  return lines.filter((line) => LAID_OUT.some((shape) => shape.test(line))).length >= Math.min(2, lines.length);
}
