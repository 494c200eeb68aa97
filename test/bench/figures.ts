export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
export const median = (values) => quantile(values, 0.5);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const short = (value) =>
  value >= 10_000 ? `${Number((value / 1000).toPrecision(3))}k` : `${Number(value.toPrecision(3))}`;

/** The median of several runs, with their range. */
export const spread = (values) =>
  `${short(median(values))} (${short(Math.min(...values))}-${short(Math.max(...values))})`;

export function printTable(title, header, rows) {
  console.log(`\n### ${title}\n`);
  for (const row of [header, header.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
}

/** Measures each contender in turn, `runs` times over, so that a slow minute falls on all alike. */
export async function inTurn(runs, contenders) {
  const results = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, measure] of Object.entries(contenders)) results[name].push(await measure());
  }
  return results;
}

export const each = (runs, figure) => runs.map((run) => run[figure]);

/** Ours over the peer's, run by run, against a target. */
export function ratio(ours, peer, figure, { least = 0, most = Infinity }) {
  const ratios = ours.map((run, index) => run[figure] / peer[index][figure]);
  const met = median(ratios) >= least && median(ratios) <= most;
  return `${spread(ratios)}x, ${met ? 'meets' : 'MISSES'} ${least ? `>= ${least}` : `<= ${short(most)}`}`;
}
