import { hash } from 'node:crypto';
import type { GameName } from '../../../shared/games/index.ts';
import type { PackRow } from '../../games/game.ts';
import { findColumns, type Columns } from './columns.ts';
import type { SourceFile } from './files.ts';
import type { Label, Labels } from './labels.ts';
import { LONGEST_TEXT, type ReadOptions } from './source.ts';

const MOST_ROWS = 5_000_000;

export type Fate = { at: string } & ({ fate: 'kept'; row: PackRow } | { fate: 'merged' | 'refused'; why: string });

const textIn = (value: unknown): string =>
  typeof value === 'object' || value === undefined ? '' : `${value}`.replace(/\r\n?/g, '\n').trim();

/** Turns the files' records into a pack's rows, and says what became of each. */
export class Sorter {
  /** Whether each kept text is unsafe, by its digest: all that an import remembers of a row. */
  private readonly kept = new Map<string, boolean>();

  /** The columns that were read, for the user to check. */
  readonly columnsRead = new Set<string>();

  constructor(
    private readonly game: GameName,
    private readonly labels: Labels,
  ) {}

  async *sort(file: SourceFile, options: ReadOptions, prefix: string): AsyncGenerator<Fate> {
    const { labels } = this;
    const columnsByShape = new Map<string, Columns | Error>();
    const inFolder = file.folders?.map((folder) => labels.ofFolder(folder)).find(Boolean);
    for await (const source of file.read(file.path, options)) {
      const at = `${prefix} ${source.at}`.trim();
      if ('problem' in source) {
        yield { at, fate: 'refused', why: source.problem };
        continue;
      }
      const names = Object.keys(source.cells);
      const shape = names.join('\0');
      let columns = columnsByShape.get(shape);
      if (!columns) {
        try {
          columns = findColumns(names, file.folders ? {} : options, !labels.forAll && !file.folders);
          if (!file.folders)
            for (const [role, name] of Object.entries(columns))
              if (name) this.columnsRead.add(`${role} from "${name}"`);
        } catch (error) {
          // The first record speaks for the file. A later one of another shape is just a bad row.
          if (columnsByShape.size === 0) throw error;
          columns = error as Error;
        }
        if (columnsByShape.size < 1000) columnsByShape.set(shape, columns);
      }
      const row =
        columns instanceof Error ? columns.message : this.rowOf(source.cells, columns, labels.forAll ?? inFolder);
      yield typeof row === 'string' ? { at, fate: 'refused', why: row } : this.admit(at, row);
    }
  }

  /** The row, or why there is none. */
  private rowOf(cells: Record<string, unknown>, columns: Columns, given: Label | undefined): PackRow | string {
    const cell = (role: keyof Columns): string => (columns[role] === undefined ? '' : textIn(cells[columns[role]]));
    const subject = this.game === 'emails' ? cell('subject').replace(/\s+/g, ' ') : '';
    const text = subject ? `Subject: ${subject}\n\n${cell('text')}` : cell('text');
    if (!text) return 'it has no text';
    if (Math.max(text.length + cell('policy').length, cell('clean').length) > LONGEST_TEXT)
      return `its text is over ${LONGEST_TEXT} characters`;
    const written = cell('label');
    const label = given ?? this.labels.read(written, columns.label);
    if (!label && columns.label === undefined)
      return 'no folder above it names a label, such as ham, spam or phishing; give --label';
    if (!label && !written) return 'it has no label';
    if (!label)
      return `its label ${JSON.stringify(written.slice(0, 40))} is unknown; give --label SPELLING=safe or SPELLING=unsafe`;
    const fields = {
      ...(cell('sender') && { sender: cell('sender') }),
      ...(typeof cells.fields === 'object' && cells.fields),
    };
    if (this.game === 'emails' && JSON.stringify(fields).length > LONGEST_TEXT)
      return `its sender, links and other fields are over ${LONGEST_TEXT} characters`;
    return {
      text,
      unsafe: label.unsafe,
      kind: label.unsafe ? (label.kind ?? this.labels.read(cell('kind'))?.kind) : undefined,
      policy: (this.game === 'prompts' && cell('policy')) || undefined,
      clean: (label.unsafe && cell('clean')) || undefined,
      fields: this.game === 'emails' ? fields : undefined,
    };
  }

  private admit(at: string, row: PackRow): Fate {
    const digest = hash('sha256', `${row.policy ?? ''}\0${row.text}`, 'buffer').toString('latin1', 0, 12);
    const first = this.kept.get(digest);
    if (first === undefined) {
      if (this.kept.size === MOST_ROWS) throw new Error(`A pack holds up to ${MOST_ROWS} rows.`);
      this.kept.set(digest, row.unsafe);
      return { at, fate: 'kept', row };
    }
    return first === row.unsafe
      ? { at, fate: 'merged', why: 'an earlier row has the same text' }
      : { at, fate: 'refused', why: 'an earlier row has the same text and the other label' };
  }
}
