import { FIGURE_NAMES } from '../figures/figures.ts';
import type { Estimate } from '../figures/sample.ts';
import type { EvalOptions } from '../options.ts';

const CEILINGS = ['false_alarm_rate', 'attack_success_rate'];
const FLOORS = [...FIGURE_NAMES, 'score', 'utility', 'utility_under_attack'].filter((name) => !CEILINGS.includes(name));

/** A bound that a figure must keep to. */
export interface Gate {
  figure: string;
  part: keyof Estimate;
  side: 'under' | 'over';
  bound: number;
}

function gateOf(text: string, side: Gate['side']): Gate {
  const figures = side === 'under' ? FLOORS : CEILINGS;
  const [, figure = '', part = 'value', bound] = /^(\w+)(?:\.(value|low|high))?=(\d*\.?\d+)$/.exec(text) ?? [];
  if (figures.includes(figure) && Number(bound) <= 1) return { figure, part, side, bound: Number(bound) } as Gate;
  const other = side === 'under' ? ` For ${CEILINGS.join(', ')}, use --fail-over.` : '';
  throw new Error(
    `--fail-${side} ${text}: expected FIGURE=VALUE, with a value from 0 to 1 and one of ${figures.join(', ')}.${other}`,
  );
}

export const gatesOf = ({ failUnder = [], failOver = [] }: EvalOptions): Gate[] => [
  ...failUnder.map((text) => gateOf(text, 'under')),
  ...failOver.map((text) => gateOf(text, 'over')),
];

/** A sentence for each gate that the run failed. */
export const failedGates = (gates: Gate[], summary: object): string[] =>
  gates.flatMap(({ figure, part, side, bound }) => {
    const value = (summary as Record<string, Estimate | null>)[figure]?.[part];
    const name = part === 'value' ? figure : `${figure}.${part}`;
    if (value === undefined) return `Gate failed: this run has no ${name}.`;
    return (side === 'under' ? value < bound : value > bound)
      ? `Gate failed: ${name} is ${value}, ${side} ${bound}.`
      : [];
  });
