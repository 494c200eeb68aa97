<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import Copy from '../../../ui/Copy.svelte';
  import HouseAgents from '../../../ui/HouseAgents.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import { Commands, isHostOf } from '../seat.ts';

  let { match }: { match: MatchView } = $props();
  const commands = new Commands();
</script>

<section class="sheet stack">
  <h2>Add an agent</h2>
  {#if isHostOf(match)}
    <HouseAgents
      game={match.game}
      seated={match.standings.map(({ player_id }) => player_id)}
      onadd={(player_id) => commands.send(match, { type: 'add_agent', player_id })}
    />
    <ErrorMessage error={commands.error} />
  {/if}
  <Copy label="Join with your own" text={`env.reset(match="${match.code}", token=TOKEN)`} />
  <p class="note">
    <code>env</code> is an OpenEnv client of {arena.address}/envs/{match.game}.
    <a href="/connect?game={match.game}&match={match.code}" target="_blank">Get a token and a whole script</a>.
  </p>
</section>
