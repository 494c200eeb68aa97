<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { inert } from '../../../text/inert.ts';
  import Problem from '../../../ui/Problem.svelte';
  import { Commands } from '../seat.ts';

  let { match }: { match: MatchView } = $props();
  const commands = new Commands();
  const guests = $derived(match.standings.filter(({ player_id }) => player_id !== match.host_id));
</script>

<button class="small" onclick={() => commands.send(match, { type: match.paused ? 'resume' : 'pause' })}>
  {match.paused ? 'Resume' : 'Pause'} the clock
</button>
<details class="note">
  <summary>Remove a player for good</summary>
  <div class="row">
    {#each guests as { player_id, name } (player_id)}
      <button class="small" onclick={() => commands.send(match, { type: 'remove', player_id })}>
        <bdi>{inert(name)}</bdi>
      </button>
    {/each}
  </div>
</details>
<Problem error={commands.error} />

<style>
  div {
    margin-top: 0.5rem;
  }
</style>
