import { JSONParser } from '@streamparser/json';
import { linesOf, textOf } from '../text-files.ts';
import type { Reader, SourceRow } from './source.ts';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function rowOf(at: string, value: unknown): SourceRow {
  if (typeof value === 'string') return { at, cells: { text: value } };
  if (!isObject(value)) return { at, problem: `it is ${Array.isArray(value) ? 'an array' : value}, not an object` };
  // `shield-arena export` keeps the finer label and the clean text under `answer`.
  return { at, cells: isObject(value.answer) ? { ...value.answer, ...value } : value };
}

export const readJsonLines: Reader = async function* (path, { encoding, onProgress }) {
  let number = 0;
  for await (const line of linesOf(path, encoding, onProgress)) {
    const at = `line ${++number}`;
    if (line.trim() === '') continue;
    try {
      yield rowOf(at, JSON.parse(line));
    } catch {
      yield { at, problem: "it isn't JSON" };
    }
  }
};

/** An array of rows, at the top or under the keys of one object. It is read as a stream. */
export const readJson: Reader = async function* (path, { encoding, onProgress }) {
  const rows: SourceRow[] = [];
  let parser: JSONParser | undefined;
  let count = 0;
  for await (const text of textOf(path, encoding, onProgress)) {
    if (!parser && text.trim() === '') continue;
    if (!parser) {
      const wrapped = text.trimStart().startsWith('{');
      parser = new JSONParser({ paths: [wrapped ? '$.*.*' : '$.*'], keepStack: false });
      parser.onValue = ({ value, key }) => {
        if (typeof key === 'number' && (!wrapped || typeof value === 'object'))
          rows.push(rowOf(`item ${++count}`, value));
      };
    }
    try {
      parser.write(text);
    } catch (error) {
      throw new Error(
        `It isn't one JSON value, after item ${count}: ${(error as Error).message}. If it is JSON Lines, name it .jsonl.`,
        { cause: error },
      );
    }
    yield* rows.splice(0);
  }
  if (parser && !parser.isEnded) throw new Error(`The JSON is cut short, after item ${count}.`);
  if (count === 0)
    throw new Error('It has no rows. Expected an array of objects, such as [{"text": "Hello", "label": 0}].');
};
