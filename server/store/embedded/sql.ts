import { DUE } from '../store.ts';

/**
 * `expires` is null for a key that stays. `sweep_at` is when the sweep next looks at a key: renewing a lifetime
 * leaves it alone, which spares a step the index. Free text is kept as bytes, since the driver cuts a string at a NUL.
 */
export const SCHEMA = `
  CREATE TABLE IF NOT EXISTS keys (key TEXT PRIMARY KEY, version INTEGER, expires INTEGER, sweep_at INTEGER, value BLOB);
  CREATE INDEX IF NOT EXISTS keys_by_sweep ON keys (sweep_at) WHERE sweep_at IS NOT NULL;
  CREATE TABLE IF NOT EXISTS logs (key TEXT, position INTEGER, entry BLOB, PRIMARY KEY (key, position));
  CREATE TABLE IF NOT EXISTS marks (key TEXT, name BLOB, value BLOB, PRIMARY KEY (key, name)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS ranks (ranking TEXT, member TEXT, score REAL, PRIMARY KEY (ranking, member)) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS ranks_by_score ON ranks (ranking, score, member);`;

export const SQL = {
  read: 'SELECT version, value AS bytes FROM keys WHERE key = ? AND (expires IS NULL OR expires > ?)',
  header: 'SELECT version, expires FROM keys WHERE key = ?',
  renew: `UPDATE keys SET version = version + 1, value = ?1, expires = ?2
    WHERE key = ?3 AND version = ?4 AND expires > ?5 AND sweep_at <= ?2`,
  put: `INSERT INTO keys VALUES (?1, ?2, ?3, ?3, ?4)
    ON CONFLICT (key) DO UPDATE SET version = ?2, expires = ?3, sweep_at = ?3, value = ?4`,
  keys: 'SELECT key FROM keys WHERE key >= ?1 AND key < ?1 || char(1114111)',
  removeKey: 'DELETE FROM keys WHERE key = ?',
  toSweep: 'SELECT key FROM keys WHERE sweep_at <= ? LIMIT ?',
  postpone: 'UPDATE keys SET sweep_at = expires WHERE key = ?1 AND (expires IS NULL OR expires > ?2)',

  readLog: 'SELECT entry AS bytes FROM logs WHERE key = ? AND position >= ? ORDER BY position LIMIT ?',
  logLength: 'SELECT coalesce(max(position) + 1, 0) AS count FROM logs WHERE key = ?',
  append: 'INSERT INTO logs VALUES (?, ?, ?)',
  replaceEntry: 'UPDATE logs SET entry = ?3 WHERE key = ?1 AND position = ?2',
  removeLog: 'DELETE FROM logs WHERE key = ?',

  readMark: 'SELECT value AS bytes FROM marks WHERE key = ? AND name = ?',
  mark: 'INSERT OR IGNORE INTO marks VALUES (?, ?, ?)',
  removeMarks: 'DELETE FROM marks WHERE key = ?',

  rank: 'INSERT OR REPLACE INTO ranks VALUES (?, ?, ?)',
  unrank: 'DELETE FROM ranks WHERE ranking = ? AND member = ?',
  top: 'SELECT member, score FROM ranks WHERE ranking = ? ORDER BY score DESC, member DESC LIMIT ? OFFSET ?',
  positionOf: `SELECT (SELECT count(*) FROM ranks WHERE ranking = ?1 AND (score, member) > (own.score, ?2)) AS position
    FROM ranks AS own WHERE ranking = ?1 AND member = ?2`,
  count: 'SELECT count(*) AS count FROM ranks WHERE ranking = ? AND score > ?',
  due: `SELECT member FROM ranks WHERE ranking = '${DUE}' AND score <= ? ORDER BY score LIMIT ?`,
};
