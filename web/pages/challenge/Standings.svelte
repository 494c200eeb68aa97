<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ChallengeView } from '../../../shared/challenges.ts';
  import { account } from '../../app/account.svelte.ts';
  import Empty from '../../ui/Empty.svelte';
  import { points } from '../../ui/format.ts';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { resultsAreOut } from './status.ts';

  let { challenge, children }: { challenge: Omit<ChallengeView, 'me'>; children: Snippet } = $props();
</script>

<section class="sheet stack tight" aria-label="Standings">
  <h2>Standings</h2>
  {#if !resultsAreOut(challenge)}
    <Empty>They stay hidden from everybody until the challenge closes.</Empty>
  {:else if challenge.total === 0}
    <Empty>Nobody has begun.</Empty>
  {:else}
    <table>
      <thead>
        <tr><th class="place">#</th><th>Player</th><th class="number">Items</th><th class="number">Points</th></tr>
      </thead>
      <tbody>
        {#each challenge.standings as row (row.player_id)}
          <tr class={{ mine: row.player_id === account.id }}>
            <td><b>{row.place}</b></td>
            <td><PlayerName player={row} linked={false} tagged /></td>
            <td class="number figure note">{row.answered}</td>
            <td class="number figure"><b>{points(row.points)}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
    {@render children()}
  {/if}
</section>

<style>
  table {
    table-layout: fixed;
  }
  th,
  td {
    padding-inline: 0.2rem;
  }
  .place {
    width: clamp(2rem, 8vw, 3.5rem);
  }
  .number {
    width: 3.75rem;
    text-align: right;
  }
</style>
