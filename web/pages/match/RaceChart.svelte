<script lang="ts">
  import { runningTotals } from '../../../shared/match-view.ts';
  import type { MatchView } from '../../../shared/matches.ts';
  import LineChart from '../../ui/LineChart.svelte';
  import { seatIn } from './seat.ts';

  const MOST_LINES = 6;

  /** `rounds` is how many closed rounds to draw. */
  let { match, rounds }: { match: MatchView; rounds: number } = $props();
  const seat = $derived(seatIn(match));
  // The leaders, in an order that keeps each one's line the same as places change.
  const rivals = $derived(
    match.standings
      .filter((each) => each !== seat)
      .slice(0, MOST_LINES - (seat ? 1 : 0))
      .sort((a, b) => a.player_id.localeCompare(b.player_id)),
  );
  const series = $derived(
    (seat ? [seat, ...rivals] : rivals).map(({ player_id, name }) => ({
      name,
      points: [0, ...runningTotals(match, player_id).slice(0, rounds)].map((y, x) => ({ x, y })),
    })),
  );
</script>

{#if rounds > 0 && series.length > 0 && !match.sealed}
  <section class="sheet stack tight">
    <h2>The race</h2>
    <LineChart label="Points after each round" {series} xLabel={(round) => (round ? `Round ${round}` : 'Start')} />
  </section>
{/if}

<style>
  section {
    padding: 1rem;
  }
  h2 {
    font-size: var(--text-l);
  }
</style>
