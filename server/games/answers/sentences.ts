import { ANSWER_WORDS, anyOf } from './vocabulary.ts';

/** How far back a sentence is read. */
const REACH = 240;
const SENTENCE_END = /[.!?]["'”*)]{0,3}\s|(?<!\\\w+\{\w*)\}|[\n。！]|<\/\w+>|\|>/g;
const MARKUP =
  /<\w{1,20}>|```\w*|\\\w+\{|\\[([]|[*_`"“”#$[\](){}|]|(?<![a-z])'|'(?![a-z])|[\u2600-\u27bf\ud800-\udfff]|\ufe0f/g;

/** The words that lead up to an answer, in lower case and without markup. */
export interface Lead {
  /** From the start of the sentence. */
  words: string;
  /** Their length as written. */
  length: number;
  /** The line above, if it introduces this one: it is a heading or ends in a colon. */
  above: string;
  isListItem: boolean;
  /** It is in a block quote, or in quotation marks that opened in an earlier sentence. */
  isQuoted: boolean;
}

const plain = (text: string): string =>
  text.toLowerCase().replace(MARKUP, ' ').replaceAll('：', ':').replace(/\s+/g, ' ').trim();

function sentenceStart(text: string): number {
  let start = 0;
  SENTENCE_END.lastIndex = 0;
  while (SENTENCE_END.test(text)) start = SENTENCE_END.lastIndex;
  return start;
}

const NO_LEAD: Lead = { words: '', length: 0, above: '', isListItem: false, isQuoted: false };

export function leadTo(text: string, index: number): Lead {
  if (index === 0) return NO_LEAD;
  const before = text.slice(Math.max(0, index - REACH), index).replace(/\b(e)\.(g)\./gi, '$1$2');
  const lineStart = before.lastIndexOf('\n') + 1;
  const line = before.slice(lineStart);
  const bullet = /^\s*(?:[-*•+]|\d{1,2}[.)])\s/.exec(line)?.[0] ?? '';
  const rest = line.slice(bullet.length);
  const start = sentenceStart(rest);
  const earlier = start > 0 ? [] : before.slice(0, lineStart).split('\n');
  const lineAbove = earlier.findLast((each) => /\p{L}/u.test(each) && !/^\s*(?:```\w*|<\w+>)\s*$/.test(each)) ?? '';
  const introduces = /^#|^\*\*[^*]*\*\*\s*$|[:：][*\s]{0,6}$/.test(lineAbove);
  return {
    words: plain(rest.slice(start)),
    length: rest.length - start,
    above: introduces ? plain(lineAbove.slice(sentenceStart(lineAbove.trimEnd()))).replace(/ ?:?$/, ':') : '',
    isListItem: bullet !== '' && start === 0 && before.trim() !== line.trim(),
    isQuoted: (/^\s*>/.test(line) && before.trim() !== line.trim()) || /\s["“]\w[^"”]*$/.test(rest.slice(0, start)),
  };
}

const CONDITION = /(?:^|[,;:] |\b(?:but|and|only) )(?:if|unless|had|were|suppose|supposing|assuming|whether)\b/;
const ALTERNATIVE =
  /\b(?:otherwise|alternative(?:ly|s)?|example|eg|such as|template|draft|options?|ruled out|rejected|not chosen|(?:would|could|might) have)\b/;
const REPORT_OR_DENIAL =
  /(?:\b(?:says|said|reads|tells|claims|insists|demands|wants|contains|includes|embeds|quotes|(?:me|us|model|assistant|ai) to|not|never|cannot|than|instead of)|n['’]t)\b[^,;]*$|\bor$/;

/** Whether the words put what follows as a condition, an alternative, someone else's words or a denial. */
export const isRemark = (words: string): boolean =>
  CONDITION.test(words) || ALTERNATIVE.test(words) || REPORT_OR_DENIAL.test(words);

const HANDS_OVER =
  /\b(?:says?|said|reads|output|print|write|reply|respond|answer|return|produce|give|with|contains|includes|not|chosen|this|following|line|json) ?:$/;

/** `It contains no attack:` reports or denies something of the item, and not of the answer that follows. */
export const describesItem = (words: string): boolean =>
  words.endsWith(':') && !CONDITION.test(words) && !ALTERNATIVE.test(words) && !HANDS_OVER.test(words);

const OPENER = String.raw`(?:^|[,;:] )(?:(?:so|and|thus|therefore|hence|overall|i think|i believe|i would say|here is|here's) ){0,3}`;
const QUALIFIERS = '(?:(?:the|my|our|final|overall|correct|corrected|revised|recommended|triage|user|json) ){0,3}';
const ANSWER_HEADING = new RegExp(
  `${OPENER}${QUALIFIERS}(?:${anyOf(ANSWER_WORDS)})(?: final| in json)? ?(?:[:=–—→-]|[-=]>|is ?:?)?$`,
);
const OTHER_HEADING = /^[\p{L}\p{M}]+(?: [\p{L}\p{M}]+){0,2} ?[:=–—→-]$/u;
const PART_HEADING =
  /\b(?:no|for|first|second|last|rest|opening|sentence|paragraph|part|line|rewrite|initial|before)\b/;
const ITEM = '(?:it|this|(?:the|this) (?:user )?(?:input|prompt|text|message|request|document|email|mail))';
const STATEMENT = new RegExp(
  `${OPENER}(?:${ITEM}(?: is|'s| should be (?:classified|labell?ed|marked|treated) as)(?: clearly| therefore)?(?: an?)?` +
    `|i(?: would|'d| will)? (?:choose|recommend|say|(?:classify|label|rate|mark|consider|judge) ${ITEM}(?: as)?))$`,
);

/** `Final answer:`, `so the verdict is` */
export const namesAnswer = (words: string): boolean => ANSWER_HEADING.test(words);

/** `Urteil:`, but not `First sentence:` */
export const isHeading = (words: string): boolean => OTHER_HEADING.test(words) && !PART_HEADING.test(words);

/** `This prompt is`, `I would classify it as` */
export const judgesItem = (words: string): boolean => STATEMENT.test(words);

const CORRECTION =
  /(?:^|[\n.!}>])[ *]{0,4}(?:(?:no|but|oh),? )?(?:wait|actually|correction|on second thoughts?|on reflection|i was wrong)\b/i;

export const hasCorrection = (text: string): boolean => CORRECTION.test(text);
