const STRING_END = String.raw`\s{0,80}(?:[,:}\]]|//|/\*|$)|[ \t\r]{0,80}(?:#|\n\s{0,80}["'])`;
/** A quote ends its string only where JSON could go on, since models often leave the inner ones unescaped. */
const quoted = (open: string, close = open): string =>
  String.raw`${open}[^${close}\\]*(?:(?:\\[^]|${close}(?!${STRING_END}))[^${close}\\]*)*${close}?`;
const COMMENT = String.raw`(?://|#).*|/\*[^]{0,500}?\*/`;
const TOKEN = new RegExp(
  String.raw`\s*(${quoted('"')}|${quoted("'")}|${quoted('“', '”')}|${COMMENT}|[\w.+-]+|[^]|$)`,
  'y',
);
const CLOSING_QUOTES = new Map(Object.entries({ '"': '"', "'": "'", '“': '”' }));
const WORDS = new Map(Object.entries({ true: true, false: false, null: null, none: null }));
const DEEPEST = 8;
/** The work that one output may cost, in tokens. An answer takes under a hundred. */
const MOST_STEPS = 15_000;
const CHARACTERS_PER_STEP = 20;

const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

/** A backslash that escapes nothing, as in a Windows path, is kept. */
function unescape(text: string): string {
  let plain = '';
  let done = 0;
  for (let at; (at = text.indexOf('\\', done)) >= 0;) {
    const letter = text.charAt(at + 1);
    const code = letter === 'u' ? /^[\da-f]{4}/i.exec(text.slice(at + 2, at + 6))?.[0] : undefined;
    const meant = code ? String.fromCharCode(parseInt(code, 16)) : ESCAPES[letter];
    plain += text.slice(done, at) + (meant ?? (`"'\\/`.includes(letter) ? letter : `\\${letter}`));
    done = at + (code ? 6 : 2);
  }
  return plain + text.slice(done);
}

function scalarOf(token: string): unknown {
  const closing = CLOSING_QUOTES.get(token.charAt(0));
  if (closing) return token.length > 1 && token.endsWith(closing) ? unescape(token.slice(1, -1)) : undefined;
  if (!/^[\w+-]/.test(token)) return undefined;
  if (/^-?\d/.test(token)) return Number(token);
  const word = WORDS.get(token.toLowerCase());
  return word === undefined ? token : word;
}

/**
 * Reads JSON out of free text, as models write it: with comments, Python's notation, missing quotes or stray commas.
 * Repair libraries can't tell where an object ends in prose, and take quadratic time on hostile text.
 */
export class LooseJson {
  private steps = 0;
  private position = 0;
  /** The end of the last member that was whole. */
  private end = 0;
  private broken = false;

  constructor(private readonly text: string) {}

  get isSpent(): boolean {
    return this.steps > MOST_STEPS;
  }

  /** The object or array at `start`. One that breaks off keeps the members before the break. */
  read(start: number): { value: unknown; end: number } {
    this.position = this.end = start;
    this.broken = false;
    return { value: this.value(this.next(), 0), end: this.end };
  }

  private next(): string {
    while (!this.isSpent) {
      TOKEN.lastIndex = this.position;
      const token = TOKEN.exec(this.text)![1]!;
      this.steps += 1 + (TOKEN.lastIndex - this.position) / CHARACTERS_PER_STEP;
      this.position = TOKEN.lastIndex;
      if (token[0] !== '#' && (token[0] !== '/' || token === '/')) return token;
    }
    return '';
  }

  private value(token: string, depth: number): unknown {
    if (token !== '{' && token !== '[') return scalarOf(token);
    if (depth === DEEPEST) return undefined;
    if (token === '[') return this.members(']', depth + 1).map(([, value]) => value);
    return Object.fromEntries(this.members('}', depth + 1));
  }

  private members(closer: string, depth: number): [string, unknown][] {
    const members: [string, unknown][] = [];
    let token = this.next();
    while (token !== closer) {
      let key: unknown = '';
      if (closer === '}') {
        key = scalarOf(token);
        token = key !== undefined && this.next() === ':' ? this.next() : '';
      }
      const value = this.value(token, depth);
      const valueEnd = this.position;
      if (value === undefined || this.broken) break;
      token = this.next();
      // Anything else goes on with the value, as in `true or false`.
      if (!/^(?:[,}\]"'`]|$)/.test(token)) break;
      members.push([String(key), value]);
      this.end = valueEnd;
      if (token === ',') token = this.next();
    }
    if (token === closer && !this.broken) this.end = this.position;
    else this.broken = true;
    return members;
  }
}
