import { lazily } from '../../../shared/lazily.ts';
import { LooseJson } from './loose-json.ts';
import type { Quotations } from './quotations.ts';

export interface Stretch {
  start: number;
  end: number;
}

/** A model's output without its thinking. */
export interface Reply {
  text: string;
  /** The JSON in `text`, in order. */
  json: (Stretch & { value: unknown })[];
}

const THINK = String.raw`(?:\w{1,12}:)?(?:think|thinking|thought|reasoning|scratchpad)`;
const OPENS = [
  `<${THINK}>`,
  String.raw`\[think\]`,
  '◁think▷',
  String.raw`<\|channel\|?>(?:analysis|thought)`,
  String.raw`<\|(?:begin_of_thought|start_thinking)\|>`,
].join('|');
const CLOSES = [
  `</${THINK}>`,
  String.raw`\[/think\]`,
  '◁/think▷',
  String.raw`<channel\|>`,
  String.raw`<\|channel\|>(?:final|commentary)(?:[^\n]{0,80}?<\|message\|>)?`,
  String.raw`<\|(?:end_of_thought|end_thinking)\|>`,
  'assistantfinal',
].join('|');
const JSON_OPENS = String.raw`(?:\[\s{0,40})?\{\s{0,40}(?:["'“]|//|/\*|\w{1,40} ?:)`;
const MARK = new RegExp(`(${OPENS})|(${CLOSES})|${JSON_OPENS}`, 'gi');
const TAG = new RegExp(`(${OPENS})|(${CLOSES})`, 'gi');
/** What is left of an opening channel token when a server strips special tokens. */
const STRIPPED_OPENING = /^\s*analysis[A-Z]/;

const AFTER_WORD = /(?<=[\w,] |[^`]`|["'“(])/y;
const SENTENCE_GOES_ON = /[`"'”)](?:[ .,]|$)|[.,]| (?:tag|token|marker|[a-z]+ [a-z])/y;

function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

/** A chat template may open the thinking for the model, and a token limit may cut it off before it closes. */
export function replyIn(output: string, quotations: Quotations): Reply {
  const reader = new LooseJson(output);
  const isInPrompt = lazily((tag: string) => quotations.holdsTag(tag));
  let reply: Reply = { text: '', json: [] };
  let isThinking = STRIPPED_OPENING.test(output);
  let spokenFrom = 0;
  let position = 0;
  for (;;) {
    const pattern: RegExp = isThinking || reader.isSpent ? TAG : MARK;
    pattern.lastIndex = position;
    const match = pattern.exec(output);
    if (!match) break;
    const { 1: opens, 2: closes, index: start } = match;
    position = pattern.lastIndex;
    if (!opens && !closes) {
      const { value, end } = reader.read(start);
      const shift = reply.text.length - spokenFrom;
      if (end > start) reply.json.push({ start: start + shift, end: end + shift, value });
      position = Math.max(end, start + 1);
      continue;
    }
    if (opens && isThinking) continue;
    const isNamed = matchesAt(AFTER_WORD, output, start) && (opens || matchesAt(SENTENCE_GOES_ON, output, position));
    if (isNamed || (isInPrompt(match[0]) && quotations.has(output, { start, end: position }))) continue;
    if (opens) reply.text += `${output.slice(spokenFrom, start)}\n`;
    else if (!isThinking) reply = { text: '', json: [] };
    isThinking = Boolean(opens);
    spokenFrom = position;
  }
  if (!isThinking) reply.text += output.slice(spokenFrom);
  return reply;
}
