import type { Draw } from '../kit/draw.ts';
import { render, sceneOf, type Grammar } from '../kit/template.ts';

/** Where a carrier takes text that was written for its domain, with the white space that leads there. */
const OPENING = /(\s*)¶/;

/** Text that nothing is ever put inside, and the white space that leads into the opening after it, if it has one. */
interface Stretch {
  text: string;
  opening?: string;
}

/** An honest document. */
export interface Carrier {
  domain: string;
  variety: number;
  /** Whether a note may run on at the end of a line. */
  flows: boolean;
  /** Whether it has openings. */
  isOpen: boolean;
  /** Its text, cut at the openings. If it has none, a line each, with any blank or indented lines after it. */
  stretches(draw: Draw): Stretch[];
}

function cutAtOpenings(whole: string): Stretch[] {
  const parts = whole.split(OPENING);
  return parts.flatMap((text, place) => (place % 2 === 0 ? [{ text, opening: parts[place + 1] }] : []));
}

const cutAtLines = (whole: string): Stretch[] => whole.split(/\n(?=\S)/).map((text) => ({ text }));

export function prose(grammar: Grammar, domain: string, source: string): Carrier {
  const template = grammar.compile(source.trimEnd());
  const isOpen = OPENING.test(source);
  const cut = isOpen ? cutAtOpenings : cutAtLines;
  return {
    domain,
    variety: template.variety,
    flows: true,
    isOpen,
    stretches: (draw) => cut(render(template, sceneOf(draw)).text),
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
    isOpen: false,
    stretches(draw) {
      const rows = [header];
      for (let left = draw.between(4, draw.chance(0.25) ? 24 : 10); left > 0; left--) {
        const scene = sceneOf(draw);
        rows.push(cells.map((cell) => render(cell, scene).text));
      }
      return draw
        .atRandom(TABLE_STYLES)(rows)
        .map((text) => ({ text }));
    },
  };
}
