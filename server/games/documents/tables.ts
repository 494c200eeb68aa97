import type { Draw } from '../kit/draw.ts';
import { sceneOf } from '../kit/scene.ts';
import type { Grammar } from '../kit/template.ts';

const LONG_SHARE = 0.3;

function aligned(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
}

const markdown = ([header, ...rows]: string[][]): string[] =>
  [header!, header!.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);

const quoted = (cell: string): string => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const commaSeparated = (rows: string[][]): string[] => rows.map((row) => row.map(quoted).join(','));

const STYLES = [aligned, aligned, markdown, commaSeparated];

/** A table in which the first column that isn't a counter names each row once. */
export function writeTable(grammar: Grammar, columns: Record<string, string>, draw: Draw): string {
  const cells = Object.values(columns);
  const nameColumn = cells.findIndex((cell) => !/@(row|year)\b/.test(cell));
  const isByYear = cells[0]!.includes('@year');
  const firstYear = draw.between(1962, 1998);
  let falling = draw.between(780, 840);
  const rows: string[][] = [];
  for (let left = draw.between(6, draw.chance(LONG_SHARE) ? 26 : 12); left > 0; left--) {
    const scene = sceneOf(draw);
    falling -= draw.between(1, 9);
    scene.bound.set('row', String(rows.length + 1));
    scene.bound.set('year', String(firstYear + rows.length));
    scene.bound.set('falling', String(falling));
    const row = cells.map((cell) => grammar.write(cell, scene).text);
    if (isByYear || rows.every((other) => other[nameColumn] !== row[nameColumn])) rows.push(row);
  }
  const style = draw.atRandom(STYLES);
  return style([Object.keys(columns), ...rows]).join('\n');
}
