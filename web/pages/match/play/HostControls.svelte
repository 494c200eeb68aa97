<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { safeText } from '../../../text/safe-text.ts';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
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
        <bdi>{safeText(name)}</bdi>
      </button>
    {/each}
  </div>
</details>
<ErrorMessage error={commands.error} />

<style>
  div {
    margin-top: 0.5rem;
  }
</style>
