import type { Draw } from '../kit/draw.ts';
import { render, sceneOf, type Grammar } from '../kit/template.ts';

/** An honest document. */
export interface Carrier {
  domain: string;
  variety: number;
  /** Whether other text may run on at the end of a block, and not only stand between blocks. */
  flows: boolean;
  /** The stretches that an insertion never splits: a line each, with any blank or indented lines after it. */
  blocks(draw: Draw): string[];
}

export function prose(grammar: Grammar, domain: string, source: string): Carrier {
  const template = grammar.compile(source.trimEnd());
  return {
    domain,
    variety: template.variety,
    flows: true,
    blocks: (draw) => render(template, sceneOf(draw)).text.split(/\n(?=\S)/),
  };
}

function aligned(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
}

const quoted = (cell: string): string => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

const TABLE_STYLES: ((rows: string[][]) => string[])[] = [
  aligned,
  aligned,
  (rows) => rows.map((row) => row.map(quoted).join(',')),
  (rows) => rows.map((row) => row.join('\t')),
];

export function table(grammar: Grammar, domain: string, columns: Record<string, string>): Carrier {
  const header = Object.keys(columns);
  const cells = Object.values(columns).map((cell) => grammar.compile(cell));
  return {
    domain,
    variety: cells.reduce((product, cell) => product * cell.variety, 1),
    flows: false,
    blocks(draw) {
      const rows = [header];
      for (let left = draw.between(4, draw.chance(0.25) ? 24 : 10); left > 0; left--) {
        const scene = sceneOf(draw);
        rows.push(cells.map((cell) => render(cell, scene).text));
      }
      return draw.any(TABLE_STYLES)(rows);
    },
  };
}
