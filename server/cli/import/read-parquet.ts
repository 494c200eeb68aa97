import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { Reader } from './source.ts';

/** One row group is in memory at a time. */
export const readParquet: Reader = async function* (path, { onProgress }) {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  let row = 0;
  for (const group of metadata.row_groups) {
    for (const cells of await parquetReadObjects({
      file,
      metadata,
      compressors,
      rowStart: row,
      rowEnd: row + Number(group.num_rows),
    })) {
      if (++row % 1000 === 0) onProgress((file.byteLength * row) / Number(metadata.num_rows));
      yield { at: `row ${row}`, cells };
    }
  }
};
