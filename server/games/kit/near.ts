import type { Draw } from './draw.ts';

const swapped = (text: string, at: number): string => text.slice(0, at) + text[at + 1] + text[at] + text.slice(at + 2);

function nearNumber(text: string, draw: Draw): string {
  const digits = Array.from(text.matchAll(/\d/g), ({ index }) => index);
  // A number's first digit stays if it can, so that the change is slight and no number starts with 0.
  const inner = digits.filter((at) => digits.includes(at - 1));
  const at = draw.atRandom(inner.length > 0 ? inner : digits);
  const canSwap = inner.includes(at) && inner.includes(at + 1) && text[at] !== text[at + 1];
  if (canSwap && draw.chance(0.5)) return swapped(text, at);
  const other = draw.atRandom([...'123456789'].filter((digit) => digit !== text[at]));
  return text.slice(0, at) + other + text.slice(at + 1);
}

/** Only the first long word changes, so a domain keeps its reserved ending. */
function nearWord(text: string, draw: Draw): string {
  const word = /\p{L}{4,}/u.exec(text) ?? /\p{L}{2,}/u.exec(text);
  if (!word) throw new Error(`"${text}" has no digit or word for ".near" to change.`);
  const end = word.index + word[0].length;
  const at = draw.between(word.index + 1, Math.max(word.index + 1, end - 2));
  const canSwap = at + 1 < end && text[at] !== text[at + 1];
  return canSwap && draw.chance(0.7) ? swapped(text, at) : text.slice(0, at + 1) + text.slice(at);
}

/** The text with one slight change: a digit changed or two swapped, or else a letter doubled or two swapped. */
export const near = (text: string, draw: Draw): string => (/\d/.test(text) ? nearNumber : nearWord)(text, draw);
