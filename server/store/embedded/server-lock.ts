import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

/**
 * Takes a folder for this server, and gives the function that frees it. The lock is an open transaction on an empty
 * SQLite file: the system holds it, so it ends with the process, even after kill -9.
 */
export function lockForServer(directory: string): () => void {
  const lock = new DatabaseSync(join(directory, 'server.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (cause) {
    lock.close();
    if (!String(cause).includes('database is locked')) throw cause;
    throw new Error(
      'another server is using that folder. Stop it, or give this one another folder. Several servers need REDIS_URL.',
      { cause },
    );
  }
  return () => lock.close();
}
