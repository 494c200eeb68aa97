<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { GAMES } from '../../../games/index.ts';
  import Clock from '../../../ui/Clock.svelte';

  let { match }: { match: MatchView } = $props();
</script>

<section class="sheet stack card">
  <h2>{GAMES[match.game].question}</h2>
  <p class="count">
    {#if match.until}
      <Clock until={match.until}>{#snippet children(seconds)}{seconds || 'Go'}{/snippet}</Clock>
    {:else}
      Paused
    {/if}
  </p>
  <p class="note">Read with care. Speed earns nothing.</p>
</section>

<style>
  .count {
    font-size: 4.5rem;
    font-weight: 700;
    line-height: 1;
  }
</style>
