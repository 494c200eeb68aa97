import { createReadStream, statSync } from 'node:fs';
import { JSONParser } from '@streamparser/json';
import type { ReportItem } from '../report/item.ts';

export interface ReportHead {
  model: string;
  problems: string[];
}

/** Reads a report without holding its items: `onItem` hears each one whose truth is known. */
export async function readReport(name: string, onItem: (item: ReportItem) => void): Promise<ReportHead> {
  // The name may be the one that was given to --output.
  const path = [name, `${name}.json`].find((each) => statSync(each, { throwIfNoEntry: false })?.isFile());
  if (!path) throw new Error(`There is no report at ${name}. Give a path that \`eval\` was given as --output.`);
  const head: Partial<ReportHead> = {};
  const parser = new JSONParser({ paths: ['$.model', '$.problems', '$.items.*'], keepStack: false });
  parser.onValue = ({ key, value }) => {
    if (typeof key === 'string') Object.assign(head, { [key]: value });
    else if (Object(value).label) onItem(value as unknown as ReportItem);
  };
  const notAReport = (cause?: unknown): Error =>
    new Error(`${path} isn't a whole JSON report of this version of \`shield-arena eval\`.`, { cause });
  for await (const chunk of createReadStream(path)) {
    try {
      parser.write(chunk as Buffer);
    } catch (error) {
      throw notAReport(error);
    }
  }
  if (!parser.isEnded || typeof head.model !== 'string' || !Array.isArray(head.problems)) throw notAReport();
  return head as ReportHead;
}
