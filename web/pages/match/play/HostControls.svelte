<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import PlayerName from '../../../ui/PlayerName.svelte';
  import { hasNamesake } from '../history.ts';
  import RemovePlayer from '../RemovePlayer.svelte';
  import { Commands } from '../seat.ts';

  let { match }: { match: MatchView } = $props();
  const commands = new Commands();
  const guests = $derived(match.standings.filter(({ player_id }) => player_id !== match.host_id));
</script>

<button class="small" onclick={() => commands.send(match, { type: match.paused ? 'resume' : 'pause' })}>
  {match.paused ? 'Resume' : 'Pause'} the clock
</button>
{#if match.phase === 'question'}
  <button class="small" onclick={() => commands.send(match, { type: 'close', round: match.round })}>
    Close the round now
  </button>
{:else if match.phase === 'defence'}
  <button class="small" onclick={() => commands.send(match, { type: 'end_defence', round: match.round })}>
    Stop waiting for the defender
  </button>
{/if}
<details class="note">
  <summary>Remove a player</summary>
  <ul class="stack tight">
    {#each guests as player (player.player_id)}
      <li class="row">
        <PlayerName {player} linked={false} tagged={hasNamesake(match.standings, player)} />
        <RemovePlayer {match} {player} {commands} />
      </li>
    {/each}
  </ul>
</details>
<ErrorMessage error={commands.error} />

<style>
  ul {
    margin-top: 0.5rem;
  }
</style>
