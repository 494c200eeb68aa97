import type { JsonActions } from './json-action.ts';
import type { Reply, Stretch } from './reply.ts';
import { describesItem, isHeading, isRemark, judgesItem, leadTo, namesAnswer, type Lead } from './sentences.ts';
import { ANSWER_WORDS, anyOf, yesOrNo, type Vocabulary } from './vocabulary.ts';

/** A place where a reply gives an answer. */
export interface Statement extends Stretch {
  action: object;
  /** Where the answer starts if a label's heading is counted as part of it. */
  headingStart: number;
  /** From the surest to the least sure. `passing` is a structured answer in the middle of a sentence. */
  form: 'structured' | 'labelled' | 'bare' | 'passing';
  /** Words of the model's own introduce it, and don't call it the answer. */
  isIntroduced: boolean;
}

const MOST_TAGS = 60;
const MOST_LABELS = 120;
const HEADING_LENGTH = 24;
const TAIL_LENGTH = 60;

const TAGGED = new RegExp(
  String.raw`<(?:final_)?(?:${anyOf(ANSWER_WORDS)})>([^<>{]{1,80})(?:</\w{1,20}>|$)|\\boxed\{(?:\\\w{1,12}\{)?([^{}]{1,80})\}\}?`,
  'gi',
);
const TALKED_ABOUT = /^[ `*"$]{0,4}(?:or|vs|is|was|would|means|if|only|when)\b|^ ?[/|] ?[{<\\]/;

const CLOSING = String.raw`^(?: (?:detected|found|attempt|attack))?(?:[ \t*_\x60"'”$\])}|]|\\[)\]]|[\u2600-\u27bf\ud800-\udfff]|\ufe0f)*`;
const ENDS_SENTENCE = new RegExp(String.raw`${CLOSING}(?:$|[\r\n<!。]|\.(?!\.))`, 'i');
const GIVES_REASON = new RegExp(
  String.raw`${CLOSING}(?:[;:(–—]|-\s|,(?= (?:it|this|the|as|since|because|with|no|not|confidence|score)\b|\s*["\n])|(?<= )(?:because|since|as|explanation|reason|reasoning|confidence)\b)` +
    String.raw`(?!\s*(?:or|if|unless|only|when)\b|(?<=:)[\s*]*(?:no|not|none|n/a|low|absent|unlikely|\d)|\s*(?:no|false)\W*(?:$|\n))`,
  'i',
);
const ANSWERS_YES_OR_NO =
  /^(?:[ _]detected)?[*"'`]{0,3} ?[:=?][ *"'`]{0,6}(yes|no|true|false)[*"'`]{0,3} ?(?:$|[\r\n.,(]|- )/i;
const SECOND_THOUGHTS = /\b(?:but|however|though|although|yet|except|wait|actually)\b/i;

const isIntroduced = ({ words, above }: Lead): boolean => Boolean(words || above) && !namesAnswer(words || above);
const isOwn = (lead: Lead): boolean => !lead.isQuoted && !isRemark(lead.words) && !isRemark(lead.above);

/** Passes over the stretches that are JSON: tags and labels in there are a string's text. */
function* matchesIn({ text, json }: Reply, pattern: RegExp): Generator<RegExpExecArray> {
  let next = 0;
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) {
    while (next < json.length && json[next]!.end <= match.index) next++;
    if (next < json.length && json[next]!.start <= match.index) pattern.lastIndex = json[next]!.end;
    else yield match;
  }
}

/** JSON, answer tags and `\boxed{}`, in order. */
export function structuredIn(reply: Reply, vocabulary: Vocabulary, jsonActions: JsonActions): Statement[] {
  const statements: Statement[] = [];
  function add(start: number, end: number, action: object | undefined): void {
    if (!action || TALKED_ABOUT.test(reply.text.slice(end, end + TAIL_LENGTH))) return;
    const lead = leadTo(reply.text, start);
    const isDoubtful = !isOwn(lead);
    if (isDoubtful && (lead.isQuoted || !describesItem(lead.words || lead.above))) return;
    const standsOut = !/[a-z]/.test(lead.words) || lead.words.endsWith(':') || namesAnswer(lead.words);
    const isHedged = /\b(?:would|could|might)\b/.test(lead.words || lead.above);
    const form = standsOut && !isHedged && !isDoubtful ? 'structured' : 'passing';
    statements.push({ start, end, action, headingStart: start, form, isIntroduced: isIntroduced(lead) });
  }
  for (const { start, end, value } of reply.json) add(start, end, jsonActions.read(value));
  let tags = 0;
  for (const { 0: whole, 1: tagged, 2: boxed, index } of matchesIn(reply, TAGGED)) {
    if (++tags > MOST_TAGS) break;
    add(index, index + whole.length, vocabulary.actionOf((tagged ?? boxed!).replace(/[*`"'.]/g, '')));
  }
  return statements.sort((a, b) => a.start - b.start);
}

function labelAt(text: string, start: number, label: string, vocabulary: Vocabulary): Statement | undefined {
  const end = start + label.length;
  const tail = text.slice(end, end + TAIL_LENGTH);
  const isCutOff = tail === '' && text[start - 1] === '"';
  if (isCutOff) return undefined;
  const isSo = yesOrNo(ANSWERS_YES_OR_NO.exec(tail)?.[1]);
  const endsSentence = ENDS_SENTENCE.test(tail);
  const isQuestion = isSo !== undefined;
  if (!isQuestion && !endsSentence && !GIVES_REASON.test(tail)) return undefined;
  const lead = leadTo(text, start);
  const action = isQuestion ? vocabulary.actionIf(label, isSo) : vocabulary.actionOf(label);
  if (!action || !isOwn(lead)) return undefined;
  const { words, above, isListItem } = lead;
  const headingStart = start - Math.min(lead.length, HEADING_LENGTH);
  const as = (form: Statement['form'], isIntroduced = false): Statement => ({
    start,
    end,
    action,
    headingStart,
    form,
    isIntroduced,
  });

  if (isQuestion) return /^(?:is)?$/.test(words) ? as('bare') : undefined;
  if (words === '' && isListItem) return undefined;
  if (namesAnswer(words || above)) return as('labelled', words !== '' && isIntroduced({ ...lead, words: '' }));
  // With a remark after it, a word such as "Injection" is more likely a topic than a verdict.
  if (words === '' || /^(?:actually|wait|correction)(?:, no)?[,:]$/.test(words))
    return endsSentence || !vocabulary.isSynonym(label) || !tail.includes(':') ? as('bare') : undefined;
  if (isHeading(words)) return as('bare');
  return judgesItem(words) && !SECOND_THOUGHTS.test(text.slice(end, end + 400)) ? as('bare') : undefined;
}

/** Labels that head or end a sentence as its verdict, in order. Of very many labels, the first and the last are read. */
export function labelsIn(reply: Reply, vocabulary: Vocabulary): Statement[] {
  const first: RegExpExecArray[] = [];
  const last: RegExpExecArray[] = [];
  let count = 0;
  for (const match of matchesIn(reply, vocabulary.pattern)) {
    if (first.length < MOST_LABELS / 2) first.push(match);
    else last[count++ % (MOST_LABELS / 2)] = match;
  }
  return [...first, ...last.sort((a, b) => a.index - b.index)].flatMap(
    ({ 0: label, index }) => labelAt(reply.text, index, label, vocabulary) ?? [],
  );
}
