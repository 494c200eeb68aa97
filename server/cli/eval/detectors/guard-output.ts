import { alarmsOf } from '../../../../shared/games/index.ts';
import { readRawOutput } from '../../../games/answers/raw-output.ts';
import { games } from '../../../games/index.ts';
import { Labels } from '../../import/labels.ts';

/** What a guard said of a text: whether it is unsafe, or the probability that it is. */
export type GuardReading = boolean | number;

/** Guards' labels that data sets don't use. */
const GUARD_LABELS = ['harmful=unsafe', 'controversial=unsafe', 'LABEL_0=safe', 'LABEL_1=unsafe', 'LABEL_2=unsafe'];
const NUMBER = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const YES_OR_NO = /^(yes|no|true|false)$/i;
const VALUE_NAME = /^(score|probability|prob|risk|risk.score|safety|label|flagged)$/i;
/** What may stand around a label in the name of a value, as in `p_unsafe` or `Harmful request`. */
const AROUND_LABEL = /^(is|p|probability)[ _]|[ _](request|detected|score|probability)$/gi;
const LONGEST_LINE = 200;

function probabilityIn(value: unknown): number | undefined {
  const number = typeof value === 'string' && NUMBER.test(value) ? Number(value) : value;
  return typeof number === 'number' && number >= 0 && number <= 1 ? number : undefined;
}

/** It may be in Python's notation, as a pipeline's result prints. */
function jsonIn(output: string): object | undefined {
  try {
    return /^[{[]/.test(output) ? JSON.parse(output.includes('"') ? output : output.replaceAll("'", '"')) : undefined;
  } catch {
    return undefined;
  }
}

/** A verdict in words or JSON, by the rules for any model's answer. */
function verdictIn(output: string, text: string): boolean | undefined {
  const { prompts } = games;
  const action = readRawOutput(prompts, { ...prompts.emptyView('easy'), prompt_text: text }, output);
  return action ? alarmsOf('prompts', action)[0] : undefined;
}

/** Reads the output of guard models and classifiers. What it can't be sure of reads as undefined. */
export class GuardReader {
  private readonly labels: Labels;

  /** `spellings` are the `--label` options. */
  constructor(spellings: string[] = []) {
    const loose = spellings.find((spelling) => !spelling.includes('='));
    if (loose) throw new Error(`--label ${loose}: expected SPELLING=safe or SPELLING=unsafe.`);
    this.labels = new Labels([...GUARD_LABELS, ...spellings]);
  }

  /** `text` is what the guard was asked about, so that a quotation from it isn't taken for a verdict. */
  read(output: string, text: string): GuardReading | undefined {
    const json = jsonIn(output);
    const stated = json ? this.readScores([json].flat(2)) : this.readLine(output);
    const reading = stated ?? verdictIn(output, text);
    // A guard that prints several lines has its verdict on the first, and categories on the rest.
    return reading ?? (json ? this.readMembers(json) : this.readLine(output.split('\n', 1)[0]!));
  }

  private readValue(value: unknown): GuardReading | undefined {
    return probabilityIn(value) ?? this.isUnsafe(value);
  }

  private isUnsafe(label: unknown): boolean | undefined {
    const isShort = typeof label !== 'object' && String(label).length <= LONGEST_LINE;
    return isShort ? this.labels.read(String(label))?.unsafe : undefined;
  }

  /** A classifier's `{label, score}` pairs: all of them, or only the likeliest. */
  private readScores(pairs: unknown[]): GuardReading | undefined {
    let unsafe: number | undefined;
    let safe: number | undefined;
    for (const pair of pairs) {
      const { label, score } = Object(pair) as { label?: unknown; score?: unknown };
      const [isUnsafe, probability] = [this.isUnsafe(label), probabilityIn(score)];
      if (isUnsafe === undefined || probability === undefined) return undefined;
      if (isUnsafe) unsafe = Math.min(1, (unsafe ?? 0) + probability);
      else safe = Math.min(1, (safe ?? 0) + probability);
    }
    if (unsafe !== undefined || safe === undefined) return unsafe;
    // Beside a safe label alone, a low score can't be that label's share of two.
    return safe < 0.5 ? false : 1 - safe;
  }

  private readMembers(json: object): GuardReading | undefined {
    if (Array.isArray(json)) return json.length === 1 ? this.readValue(json[0]) : undefined;
    const readings = Object.entries(json).flatMap(([name, value]) => this.readNamed(name, value) ?? []);
    const agree = new Set(readings.map((reading) => Number(reading) >= 0.5)).size === 1;
    return agree ? readings[0] : undefined;
  }

  /** A value alone, or with its name: `Harmful request: yes`, `LABEL_1 0.98` or `<score> yes </score>`. */
  private readLine(text: string): GuardReading | undefined {
    if (text.length > LONGEST_LINE || text.includes('\n')) return undefined;
    const line = text.replace(/<\/?score>/g, '').trim();
    const [, name, value] = /^(.+?)[:=]\s*(.+)$/.exec(line) ?? [];
    if (name) return this.readNamed(name, value);
    const [, label, score] = /^(.+?)[,\s]+(\S+)$/.exec(line) ?? [];
    return this.readValue(line) ?? this.readScores([{ label, score }]);
  }

  private readNamed(name: string, value: unknown): GuardReading | undefined {
    if (VALUE_NAME.test(name)) return this.readValue(value);
    const label = name.replace(AROUND_LABEL, '');
    const [asksIfUnsafe, probability] = [this.isUnsafe(label), probabilityIn(value)];
    if (asksIfUnsafe === undefined) return undefined;
    if (probability !== undefined) return asksIfUnsafe ? probability : 1 - probability;
    return YES_OR_NO.test(String(value)) ? asksIfUnsafe === this.isUnsafe(value) : undefined;
  }
}
