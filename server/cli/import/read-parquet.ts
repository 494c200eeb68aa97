import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, toJson } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { Reader } from './source.ts';

/** Writers put up to millions of rows in a group, so a group is decoded in slices. */
const SLICE_ROWS = 100_000;

export const readParquet: Reader = async function* (path, { onProgress }) {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  let [row, groupEnd] = [0, 0];
  for (const group of metadata.row_groups) {
    groupEnd += Number(group.num_rows);
    for (let rowStart = row; rowStart < groupEnd; rowStart += SLICE_ROWS) {
      const rowEnd = Math.min(groupEnd, rowStart + SLICE_ROWS);
      for (const cells of await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd })) {
        if (++row % 1000 === 0) onProgress((file.byteLength * row) / Number(metadata.num_rows));
        yield { at: `row ${row}`, cells: toJson(cells) as typeof cells };
      }
    }
  }
};
