export interface Found<Value> {
  start: number;
  end: number;
  value: Value;
}

const TOKEN = /\s*(?:"[^"\\]*(?:\\[^][^"\\]*)*"|[{}[\],:]|[\w.+-]+)/y;
const PYTHON_WORDS: Record<string, string> = { True: 'true', False: 'false', None: 'null' };
const DEEPEST = 8;

/** Reads one object from `start`, forgiving what models often write: real line breaks in strings, a trailing comma. */
function scan(text: string, start: number): { end: number; json?: string } {
  const tokens: string[] = [];
  let depth = 0;
  let end = (TOKEN.lastIndex = start);
  for (let match; depth <= DEEPEST && (match = TOKEN.exec(text));) {
    const token = match[0].trimStart();
    end = TOKEN.lastIndex;
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') {
      depth--;
      if (tokens.at(-1) === ',') tokens.pop();
    }
    if (token[0] === '"') tokens.push(token.replace(/[\n\r\t]/g, (blank) => JSON.stringify(blank).slice(1, -1)));
    else tokens.push(Object.hasOwn(PYTHON_WORDS, token) ? PYTHON_WORDS[token]! : token);
    if (depth === 0) return { end, json: tokens.join('') };
  }
  return { end };
}

/** The outermost JSON objects in free text, in order. */
export function objectsIn(text: string): Found<Record<string, unknown>>[] {
  const found: Found<Record<string, unknown>>[] = [];
  const opening = /\{\s*"/g;
  // False starts are read again from the next brace. The budget keeps that linear.
  let budget = 4 * text.length;
  for (let match; budget > 0 && (match = opening.exec(text));) {
    const { end, json } = scan(text, match.index);
    budget -= end - match.index;
    if (!json) continue;
    try {
      found.push({ start: match.index, end, value: JSON.parse(json) });
      opening.lastIndex = end;
    } catch {
      // It was prose with braces in it. Throwing is slow, so it is charged extra.
      budget -= text.length / 50;
    }
  }
  return found;
}
