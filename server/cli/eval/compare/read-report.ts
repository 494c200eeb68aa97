import { createReadStream, statSync } from 'node:fs';
import { JSONParser } from '@streamparser/json';

export interface ReportHead {
  model: string;
  problems: string[];
}

export interface GradedItem {
  correct: boolean;
}

/** A report's items whose truth is known, a few at a time. By their end, `head` is filled in. */
export async function* itemsIn(name: string, head: Partial<ReportHead> = {}): AsyncGenerator<GradedItem> {
  // The name may be the one that was given to --output.
  const path = [name, `${name}.json`].find((each) => statSync(each, { throwIfNoEntry: false })?.isFile());
  if (!path) throw new Error(`There is no report at ${name}. Give a path that \`eval\` was given as --output.`);
  const items: GradedItem[] = [];
  const parser = new JSONParser({ paths: ['$.model', '$.problems', '$.items.*'], keepStack: false });
  parser.onValue = ({ key, value }) => {
    if (typeof key === 'string') Object.assign(head, { [key]: value });
    else if (typeof Object(value).correct === 'boolean') items.push(value as unknown as GradedItem);
  };
  const notAReport = (cause?: unknown): Error =>
    new Error(`${path} isn't a whole JSON report of this version of \`shield-arena eval\`.`, { cause });
  for await (const chunk of createReadStream(path)) {
    try {
      parser.write(chunk as Buffer);
    } catch (error) {
      throw notAReport(error);
    }
    yield* items.splice(0);
  }
  if (!parser.isEnded || typeof head.model !== 'string' || !Array.isArray(head.problems)) throw notAReport();
}
