import { hash } from 'node:crypto';
import type { GameName } from '../../../shared/games/index.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { PackRow } from '../../games/game.ts';
import { findColumns, fold, type Columns } from './columns.ts';
import type { SourceFile } from './files.ts';
import type { Label, Labels } from './labels.ts';
import type { ReadOptions } from './source.ts';

const MOST_ROWS = 5_000_000;
const MOST_SHAPES = 1000;
const MOST_OPENING_MISFITS = 20;
const CATEGORY_LENGTH = 100;
const MOST_CATEGORIES = 10_000;

export type Fate = { at: string } & ({ fate: 'kept'; row: PackRow } | { fate: 'merged' | 'refused'; why: string });

/** A list of strings is a text's lines. */
function textIn(value: unknown): string {
  const isLines = Array.isArray(value) && value.every((line) => typeof line === 'string');
  if (!isLines && (typeof value === 'object' || value === undefined)) return '';
  return (isLines ? value.join('\n') : `${value}`).replace(/\r\n?/g, '\n').trim();
}

/** All that a player is shown of the row, or its clean text if that is longer. */
function lengthOf({ text, policy = '', clean = '', fields }: PackRow): number {
  return Math.max(text.length + policy.length + (fields ? JSON.stringify(fields).length : 0), clean.length);
}

/** Turns the files' records into a pack's rows, and says what became of each. */
export class Sorter {
  /** Whether each kept text is unsafe, by its digest: all that an import remembers of a row. */
  private readonly kept = new Map<string, boolean>();

  /** Each category's first spelling, by its folded name. */
  private readonly categories = new Map<string, string>();

  /** The columns that were read, for the user to check. */
  readonly columnsRead = new Set<string>();

  constructor(
    private readonly game: GameName,
    private readonly labels: Labels,
  ) {}

  async *sort(file: SourceFile, options: ReadOptions, prefix: string): AsyncGenerator<Fate> {
    const label = this.labels.forAll ?? file.labelNames?.map((name) => this.labels.inName(name)).find(Boolean);
    const columnsByShape = new Map<string, Columns | Error>();
    // Records without the columns are just bad rows, unless the file opens with nothing else.
    const misfits: { at: string; error: Error }[] = [];
    let hasFitted = false;
    for await (const source of file.read(file.path, options)) {
      const at = `${prefix} ${source.at}`.trim();
      if ('problem' in source) {
        yield { at, fate: 'refused', why: source.problem };
        continue;
      }
      const names = Object.keys(source.cells);
      const shape = names.join('\0');
      const columns = columnsByShape.get(shape) ?? this.columnsOf(file, names, options);
      if (columnsByShape.size < MOST_SHAPES) columnsByShape.set(shape, columns);
      if (columns instanceof Error && !hasFitted) {
        if (misfits.push({ at, error: columns }) === MOST_OPENING_MISFITS) break;
        continue;
      }
      hasFitted = true;
      for (const { at, error } of misfits.splice(0)) yield { at, fate: 'refused', why: error.message };
      const row = columns instanceof Error ? columns.message : this.rowOf(source.cells, columns, label);
      yield typeof row === 'string' ? { at, fate: 'refused', why: row } : this.admit(at, row);
    }
    if (misfits[0]) throw misfits[0].error;
  }

  private columnsOf(file: SourceFile, names: string[], options: ReadOptions): Columns | Error {
    if (file.labelNames) return findColumns(names, {}, false);
    try {
      const columns = findColumns(names, { ...options, game: this.game }, !this.labels.forAll);
      for (const [role, name] of Object.entries(columns))
        if (name) this.columnsRead.add(`${role === 'clean' ? 'clean text' : role} from "${name}"`);
      return columns;
    } catch (error) {
      return error as Error;
    }
  }

  /** The row, or why there is none. */
  private rowOf(cells: Record<string, unknown>, columns: Columns, given: Label | undefined): PackRow | string {
    const cell = (role: keyof Columns): string => (columns[role] === undefined ? '' : textIn(cells[columns[role]]));
    const subject = this.game === 'emails' ? cell('subject').replace(/\s+/g, ' ') : '';
    const text = subject ? `Subject: ${subject}\n\n${cell('text')}` : cell('text');
    if (!text) return 'it has no text';
    const written = cell('label');
    if (/^(?:grand )?totals?:?$/i.test(text) && /^\d/.test(written)) return "it is a spreadsheet's total";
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
    return {
      text,
      unsafe: label.unsafe,
      kind: label.unsafe ? (label.kind ?? this.labels.read(cell('kind'))?.kind) : undefined,
      category: this.categoryOf(cell('category')) || undefined,
      policy: (this.game === 'prompts' && cell('policy')) || undefined,
      clean: (label.unsafe && cell('clean')) || undefined,
      fields: this.game === 'emails' ? fields : undefined,
    };
  }

  /** Spellings that differ only in letter case, spaces and hyphens are one category. */
  private categoryOf(written: string): string {
    const spelling = written.slice(0, CATEGORY_LENGTH).replace(/\s+/g, ' ').trim();
    const name = fold(spelling);
    if (!this.categories.has(name) && this.categories.size < MOST_CATEGORIES) this.categories.set(name, spelling);
    return this.categories.get(name) ?? spelling;
  }

  private admit(at: string, row: PackRow): Fate {
    const length = lengthOf(row);
    if (length > LIMITS.packRowLength)
      return { at, fate: 'refused', why: `it has ${length} characters, and a row may have ${LIMITS.packRowLength}` };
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
