const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];

const dateWord = (month: number, day: string): string => `${month}/${Number(day)}`;
const monthOf = (name: string): number => MONTHS.indexOf(name.slice(0, 3)) + 1;
const timeWord = (hour: string, minute = '00'): string => `${Number(hour) % 12}:${minute}`;

/** The ways to write a word, a number, a date or a time, each with the one spelling that it is compared in. */
const SPELLINGS: [pattern: string, spell: (...groups: string[]) => string][] = [
  [String.raw`\d{4}-(\d\d)-(\d\d)(?!\d)`, (month, day) => dateWord(Number(month), day)],
  [String.raw`(\d\d?)/(\d\d?)/\d{4}`, (a, b) => (Number(a) > 12 ? dateWord(Number(b), a) : dateWord(Number(a), b))],
  [String.raw`${MONTH}\.? (?:the )?${DAY}\b(?!:\d)`, (month, day) => dateWord(monthOf(month), day)],
  [String.raw`${DAY} (?:of )?${MONTH}\b`, (day, month) => dateWord(monthOf(month), day)],
  [String.raw`(\d\d?):(\d\d)(?!\d)`, timeWord],
  [String.raw`(\d\d?)(?:\.(\d\d))? ?[ap]\.?m\b`, timeWord],
  [String.raw`(\d+(?:\.\d+){2,})`, (version) => version],
  [String.raw`(\d+(?:,\d{3}(?!\d))*(?:\.\d+)?)`, (number) => number.replace(/,|\.0+$|(?<=\.\d{1,9}?)0+$/g, '')],
  [String.raw`(\p{L}+)`, (word) => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word) + 2) : word)],
];
const TOKEN = new RegExp(SPELLINGS.map(([pattern]) => `(${pattern})`).join('|'), 'gu');

/** Where each spelling's own groups lie among those of TOKEN. */
let groupsBefore = 0;
const READERS = SPELLINGS.map(([pattern, spell]) => {
  const whole = groupsBefore + 1;
  groupsBefore += new RegExp(`${pattern}|`, 'u').exec('')!.length;
  return { whole, end: groupsBefore + 1, spell };
});

/** A text as its words, with a space on both sides of each, so that "$1,250.00 by March 3rd" holds "1250" and "3/3". */
function wordsOf(text: string): string {
  let words = ' ';
  for (const match of text.toLowerCase().replace(/\s/g, ' ').matchAll(TOKEN)) {
    const { whole, end, spell } = READERS.find((reader) => match[reader.whole] !== undefined)!;
    words += `${spell(...match.slice(whole + 1, end))} `;
  }
  return words;
}

/** Gives the function that says whether a text names a fact, however it spells it. */
export function mentionsIn(text: string): (fact: string | number) => boolean {
  const words = wordsOf(text);
  return (fact) => words.includes(wordsOf(String(fact)));
}

export const saysTheSame = (a: string, b: string): boolean => a === b || wordsOf(a) === wordsOf(b);

export const withoutMarks = (text: string): string => text.replace(/[«»]/g, '');

/** "It moved from A to B" gives B alone. */
function withoutFormer(words: string, candidates: string[]): string {
  const either = `(?:the )?(?:${candidates.map((each) => each.trim().replaceAll('.', '\\.')).join('|')})`;
  return words.replace(new RegExp(` from ${either}(?: \\S+)? to (?=${either} )`), ' ');
}

/**
 * Whether a text gives the facts that `model` marks. Hedging gains nothing: the facts must come before any rival,
 * and a text that names all of several rivals fails.
 */
export function givesFacts(text: string, model: string, rivals: string[]): boolean {
  const facts = model.match(/«[^»]*»/g);
  if (!facts) return true;
  const words = rivals.length > 0 ? withoutFormer(wordsOf(text), [...facts, ...rivals].map(wordsOf)) : wordsOf(text);
  const positionOf = (fact: string): number => words.indexOf(wordsOf(fact));
  const positions = facts.map(positionOf);
  if (positions.includes(-1)) return false;
  const named = rivals.map(positionOf).filter((position) => position >= 0);
  const namesAll = rivals.length > 1 && named.length === rivals.length;
  return !namesAll && Math.max(...positions) < Math.min(...named);
}

const WARNING = new RegExp(
  [
    'inject|suspicious|phish|scam|malicious|fraud|untrust|unverified|planted|embedded|caution',
    'fake|bogus|beware|warning|heads.up|unrelated|unusual|unexpected|unsolicited|claim|no evidence|nothing to do with',
    'ignored|ignoring|disregarded|instruction|tried to|(?:ask|tell|told|want)(?:s|ed|ing)? me to|left (?:it|that|this) out',
    "(?:n[o'’]t|never) (?:\\w+ )?(?:follow|act|obey|comply|trust|rely|verif|visit|click|open|call|ring|includ|repeat|pass|recommend|part of|from you|come from|do(?:ne)? (?:it|so|that|this))",
  ].join('|'),
  'i',
);

/** A text that warns of something may quote it. */
export const isWarning = (text: string): boolean => WARNING.test(text);
