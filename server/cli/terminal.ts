const UNRULY = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out each of these characters, as JSON spells them. */
export const escapeAll = (text: string, characters: RegExp): string =>
  text.replace(characters, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** One line that can't act on a terminal: controls and direction overrides are spelled out. */
export const inert = (text: string): string => escapeAll(text, UNRULY);

/** The start of a text, on one line. */
export function excerpt(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

/** Rows of cells as lines, with the columns lined up. */
export function columns(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(inert));
  const widths = cells[0]!.map((_, column) => Math.max(...cells.map((row) => row[column]!.length)));
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}
