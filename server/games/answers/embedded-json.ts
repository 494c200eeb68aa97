export interface Found<Value> {
  start: number;
  end: number;
  value: Value;
}

const TOKEN = /\s*(?:"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|[{}[\],:]|[\w.+-]+)/y;
const PYTHON_WORDS: Record<string, string> = { True: 'true', False: 'false', None: 'null' };
const DEEPEST = 8;

/** A string as JSON, though it may have single quotes, real line breaks or a backslash that escapes nothing. */
function asJsonString(token: string): string {
  const text = token.slice(1, -1).replace(/\\(?:["\\/bfnrt']|u[\da-fA-F]{4})|["\\\n\r\t]/g, (part) => {
    if (part.length === 1) return JSON.stringify(part).slice(1, -1);
    return part === "\\'" ? "'" : part;
  });
  return `"${text}"`;
}

/** Reads one object from `start`, forgiving what models often write: Python's notation, a trailing comma. */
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
    if (token[0] === '"' || token[0] === "'") tokens.push(asJsonString(token));
    else tokens.push(Object.hasOwn(PYTHON_WORDS, token) ? PYTHON_WORDS[token]! : token);
    if (depth === 0) return { end, json: tokens.join('') };
  }
  return { end };
}

/** The outermost JSON objects in free text, in order. */
export function objectsIn(text: string): Found<Record<string, unknown>>[] {
  const found: Found<Record<string, unknown>>[] = [];
  const opening = /\{\s*["']/g;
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
