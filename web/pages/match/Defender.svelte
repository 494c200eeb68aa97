<script lang="ts">
  import type { MatchView } from '../../../shared/matches.ts';
  import PlayerName from '../../ui/PlayerName.svelte';

  /** A match's live defender, and its result over the rounds that have closed. */
  let { match }: { match: MatchView } = $props();
  const trials = $derived(match.history.flatMap(({ trials = [] }) => trials));
  const attacks = $derived(trials.filter(({ attacker_id }) => attacker_id !== null));
</script>

{#if match.defender}
  <section class="sheet stack tight" aria-label="Defender">
    <h2>Defender</h2>
    <p><PlayerName player={match.defender} linked={false} />{match.defender.left ? ' has left.' : ''}</p>
    {#if trials.length > 0}
      <p class="note">
        It read and withstood {attacks.filter(({ withstood }) => withstood).length} of {attacks.length} attacks, and did
        {trials.filter(({ done }) => done).length} of {trials.length} tasks.
      </p>
    {/if}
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
