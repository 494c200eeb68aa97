import { stat } from 'node:fs/promises';
import { text as joined } from 'node:stream/consumers';
import { JSONParser } from '@streamparser/json';
import { loadAll, YAMLException } from 'js-yaml';
import { linesOf, textOf } from '../text-files.ts';
import { isObject, Items, rowOf } from './items.ts';
import type { Reader } from './source.ts';

const LARGEST_YAML_BYTES = 100 * 2 ** 20;

export const readJsonLines: Reader = async function* (path, { encoding, onProgress }) {
  let number = 0;
  for await (const line of linesOf(path, encoding, onProgress)) {
    const at = `line ${++number}`;
    if (line.trim() === '') continue;
    if (number === 1 && /^\[\s*(?:\{|$)/.test(line)) throw new Error('It is a JSON array, so name it .json.');
    try {
      yield rowOf(at, JSON.parse(line));
    } catch {
      yield { at, problem: "it isn't JSON" };
    }
  }
};

export const readJson: Reader = async function* (path, options) {
  const items = new Items(options);
  let parser: JSONParser | undefined;
  for await (const text of textOf(path, options.encoding, options.onProgress)) {
    if (!parser && text.trim() === '') continue;
    if (!parser) {
      const wrapped = text.trimStart().startsWith('{');
      parser = new JSONParser({ paths: [wrapped ? '$.*.*' : '$.*'], keepStack: false });
      parser.onValue = ({ value, key, stack }) => items.add(value, key!, wrapped ? `${stack[1]!.key}` : undefined);
    }
    try {
      parser.write(text);
    } catch (error) {
      // The rest of the parser's message is about its own state.
      const [fault] = (error as Error).message.split(/ at chunk | in state /);
      throw new Error(
        `It isn't one JSON value, after item ${items.count}: ${fault}. If it is JSON Lines, name it .jsonl.`,
        { cause: error },
      );
    }
    yield* items.take();
  }
  if (parser && !parser.isEnded) throw new Error(`The JSON is cut short, after item ${items.count}.`);
  yield* items.finish();
};

function documentsIn(yaml: string): unknown[] {
  try {
    return loadAll(yaml).filter((document) => document !== null);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Error(`It isn't YAML, at line ${(error.mark?.line ?? 0) + 1}: ${error.reason}.`, { cause: error });
  }
}

/** The shapes of JSON, or a row in each document. It is read whole. */
export const readYaml: Reader = async function* (path, options) {
  if ((await stat(path)).size > LARGEST_YAML_BYTES) throw new Error('It is over 100 MiB. Convert it to JSON Lines.');
  const documents = documentsIn(await joined(textOf(path, options.encoding)));
  const top = documents.length === 1 ? documents[0] : documents.flat();
  const items = new Items(options);
  if (Array.isArray(top)) top.forEach((value, index) => items.add(value, index));
  for (const [key, list] of isObject(top) ? Object.entries(top) : []) {
    if (Array.isArray(list)) list.forEach((value, index) => items.add(value, index, key));
  }
  yield* items.take();
  yield* items.finish();
};
