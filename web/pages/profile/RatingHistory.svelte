<script lang="ts">
  import type { Profile } from '../../../shared/players.ts';
  import { GAME_TITLES } from '../../games/index.ts';
  import Empty from '../../ui/Empty.svelte';
  import { dateTime } from '../../ui/format.ts';
  import LineChart from '../../ui/LineChart.svelte';

  let { history }: { history: Profile['rating_history'] } = $props();
  const series = $derived(
    Object.entries(GAME_TITLES)
      .map(([game, name]) => ({
        name,
        points: history.filter((each) => each.game === game).map(({ at, rating }) => ({ x: at, y: rating })),
      }))
      .filter(({ points }) => points.length > 0),
  );
</script>

<section class="sheet stack tight">
  <h2>Rating over time</h2>
  {#if series.length > 0}
    <LineChart label="Rating after each rated match" {series} xLabel={dateTime} />
  {:else}
    <Empty>The line starts with the first rated match.</Empty>
  {/if}
</section>
