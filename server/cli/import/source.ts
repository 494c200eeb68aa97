import type { ColumnOptions } from './columns.ts';

/** One record of a file, or why it couldn't be read. `at` is its place, as the file's owner would look for it. */
export type SourceRow = { at: string } & ({ cells: Record<string, unknown> } | { problem: string });

export interface ReadOptions extends ColumnOptions {
  encoding?: string;
  /** Hears how many of the file's bytes have been dealt with. */
  onProgress(bytes: number): void;
}

export type Reader = (path: string, options: ReadOptions) => AsyncIterable<SourceRow>;
