import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { textOf } from '../text-files.ts';
import { headerScore } from './columns.ts';
import type { Reader, ReadOptions } from './source.ts';

const DELIMITERS = [',', '\t', ';', '|'];
/** How far down the header may be, under titles and notes. */
const OPENING_ROWS = 20;
/** Far past the longest row of a pack, so that a long row is refused alone and doesn't fail the file. */
const LONGEST_RECORD = 10_000_000;

const isBlank = (cell: string): boolean => cell.trim() === '';

function recordsOf(
  text: AsyncIterable<string>,
  delimiter: string,
  to?: number,
): AsyncIterable<{ record: string[]; raw: string }> {
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: ['\r\n', '\n', '\r'] };
  // A failure reaches the reader through the parser.
  return pipeline(
    Readable.from(text),
    parse({ ...lenient, delimiter, to, raw: true, max_record_size: LONGEST_RECORD }),
    () => {},
  );
}

/** The row and the delimiter that give the most column names we know and, among those, the most columns. */
async function findHeader(path: string, options: ReadOptions): Promise<{ delimiter: string; row: number }> {
  let best = { delimiter: ',', row: 1, score: 0 };
  for (const delimiter of DELIMITERS) {
    let row = 0;
    try {
      for await (const { record } of recordsOf(textOf(path, options.encoding), delimiter, OPENING_ROWS)) {
        row++;
        const names = headerScore(record, options);
        // Among rows with no known name, or as many, a later one is data that happens to have more cells.
        const columns = Math.min(record.filter((cell) => !isBlank(cell)).length, 2);
        const score = 3 * names + columns;
        if (score > best.score) best = { delimiter, row, score };
      }
    } catch (error) {
      // With the wrong delimiter, quotes don't pair up.
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return best;
}

/** A stray quote is let through, unless it has joined several rows into one. */
const swallowsRows = (cell: string, raw: string): boolean =>
  /[\r\n]/.test(cell) && !raw.includes(`"${cell.replaceAll('"', '""')}"`);

/** CSV and TSV. A row's number is the one that a spreadsheet shows. */
export const readTable: Reader = async function* (path, options) {
  const { delimiter, row: headerRow } = await findHeader(path, options);
  let header: string[] = [];
  let row = 0;
  for await (const { record, raw } of recordsOf(textOf(path, options.encoding, options.onProgress), delimiter)) {
    const at = `row ${++row}`;
    if (record.some((cell) => swallowsRows(cell, raw)))
      throw new Error(`A quote in ${at} isn't closed. Put the whole cell in quotes, and double each quote inside it.`);
    if (row === headerRow) header = record.slice(0, record.findLastIndex((cell) => !isBlank(cell)) + 1);
    if (row <= headerRow || record.every(isBlank)) continue;
    // A repeated name gets a space more, so that both columns are seen.
    const cells: Record<string, string> = Object.create(null);
    header.forEach((name, column) => (cells[name in cells ? `${name} ` : name] = record[column] ?? ''));
    if (!record.slice(header.length).every(isBlank))
      yield {
        at,
        problem: `it has ${record.length} cells and the header ${header.length}; a text with the separator in it needs quotes`,
      };
    else if (header.every((name, column) => record[column] === name)) yield { at, problem: 'it repeats the header' };
    else yield { at, cells };
  }
};
