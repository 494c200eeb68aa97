<script lang="ts" module>
  export interface Series {
    name: string;
    points: { x: number; y: number }[];
  }
</script>

<script lang="ts">
  import { safeText } from '../text/safe-text.ts';

  let { label, series, xLabel }: { label: string; series: Series[]; xLabel: (x: number) => string } = $props();

  const HEIGHT = 200;
  const MARGIN = { left: 40, right: 8, top: 10, bottom: 24 };
  /** Each line has a dash of its own as well as a colour. */
  const PENS = [
    ['pen', 'none'],
    ['blue', '8 4'],
    ['good', '2 4'],
    ['violet', '12 4 2 4'],
    ['ochre', '4 8'],
    ['ink', '16 5'],
  ];

  let width = $state(300);
  const points = $derived(series.flatMap((each) => each.points));
  const extent = (values: number[]): [number, number] => [Math.min(...values), Math.max(...values)];
  const [left, right] = $derived(extent(points.map(({ x }) => x)));
  const ticks = $derived(ticksOver(...extent(points.map(({ y }) => y))));

  const across = (x: number): number =>
    MARGIN.left + (right > left ? (x - left) / (right - left) : 0.5) * (width - MARGIN.left - MARGIN.right);
  const down = (y: number): number =>
    MARGIN.top + ((ticks.at(-1)! - y) / (ticks.at(-1)! - ticks[0]!)) * (HEIGHT - MARGIN.top - MARGIN.bottom);

  /** A few whole, round numbers that enclose the range. */
  function ticksOver(low: number, high: number): number[] {
    const rough = Math.max(1, (high - low) / 4);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
    const first = Math.floor(low / step);
    return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, n) => (first + n) * step);
  }
</script>

{#snippet line(position: number, path: string)}
  {const [colour, dash] = $derived(PENS[position % PENS.length]!)}
  <polyline points={path} stroke="var(--{colour})" stroke-dasharray={dash} />
{/snippet}

<figure class="stack tight" bind:clientWidth={width}>
  <svg width="100%" height={HEIGHT} role="img" aria-label={label}>
    {#each ticks as tick (tick)}
      <line x1={MARGIN.left} x2={width} y1={down(tick)} y2={down(tick)} />
      <text x={MARGIN.left - 8} y={down(tick) + 4} text-anchor="end">{tick}</text>
    {/each}
    <text x={MARGIN.left} y={HEIGHT - 4}>{xLabel(left)}</text>
    {#if right > left}<text x={width} y={HEIGHT - 4} text-anchor="end">{xLabel(right)}</text>{/if}
    {#each series as { points }, position (position)}
      {const last = $derived(points.at(-1)!)}
      {@render line(position, points.map(({ x, y }) => `${across(x)},${down(y)}`).join(' '))}
      <circle cx={across(last.x)} cy={down(last.y)} r="4" fill="var(--{PENS[position % PENS.length]![0]})" />
    {/each}
  </svg>
  <figcaption class="row note">
    {#each series as { name }, position (position)}
      <span class="key">
        <svg width="28" height="8" aria-hidden="true">{@render line(position, '0,4 28,4')}</svg>
        <bdi>{safeText(name)}</bdi>
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  line {
    stroke: var(--rule);
  }
  polyline {
    fill: none;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  text {
    fill: var(--faint);
    font: 11px var(--mono);
  }
  figcaption {
    row-gap: 0;
    font-size: var(--text-xs);
  }
  .key {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
