import {
  closeSync,
  createReadStream,
  createWriteStream,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { escapeAll } from '../../terminal.ts';

/** What could end a page's script element, or act on a terminal, and that JSON doesn't spell out by itself. */
const UNRULY = /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export const inertJson = (value: unknown, indent?: number): string =>
  escapeAll(JSON.stringify(value, null, indent), UNRULY);

/** A report's two files. Items go to disk as they come, and each file appears only once it is whole. */
export class ReportFiles {
  private readonly spoolPath: string;
  private readonly spool: number;
  private separator = '';

  constructor(readonly stem: string) {
    mkdirSync(dirname(stem), { recursive: true });
    this.spoolPath = `${stem}.items.partial`;
    this.spool = openSync(this.spoolPath, 'w');
  }

  add(items: object[]): void {
    if (items.length === 0) return;
    writeFileSync(this.spool, this.separator + items.map((item) => inertJson(item)).join(',\n'));
    this.separator = ',\n';
  }

  /** `page` is the HTML before and after the items' JSON. */
  async write(report: object, page: [string, string]): Promise<void> {
    const openReport = inertJson(report, 2).replace(/\n}$/, '');
    await this.writeAroundItems(`${this.stem}.json`, [`${openReport},\n  "items": `, '\n}\n']);
    await this.writeAroundItems(`${this.stem}.html`, page);
  }

  close(): void {
    closeSync(this.spool);
    rmSync(this.spoolPath, { force: true });
  }

  private async writeAroundItems(path: string, [before, after]: [string, string]): Promise<void> {
    const items = createReadStream(this.spoolPath, { highWaterMark: 2 ** 20 });
    async function* pieces(): AsyncGenerator<string | Buffer> {
      yield `${before}[\n`;
      yield* items;
      yield `\n]${after}`;
    }
    await pipeline(pieces, createWriteStream(`${path}.partial`));
    renameSync(`${path}.partial`, path);
  }
}
