<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import { GAMES } from '../../../games/index.ts';
  import Copy from '../../../ui/Copy.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import HouseAgents from '../../../ui/HouseAgents.svelte';
  import PlayerName from '../../../ui/PlayerName.svelte';
  import { Commands, isHostOf } from '../seat.ts';

  let { match, projector }: { match: MatchView; projector: boolean } = $props();
  const commands = new Commands();
  const game = $derived(GAMES[match.game].defendedIn!);
  const mayChoose = $derived(isHostOf(match) && !projector);
</script>

<section class="sheet stack" aria-label="Defender">
  <h2>Defender</h2>
  {#if match.defender}
    {const { player_id } = $derived(match.defender)}
    <p class="row apart">
      <PlayerName player={match.defender} linked={false} />
      {#if mayChoose}
        <button class="small" onclick={() => commands.send(match, { type: 'remove', player_id })}>Remove</button>
      {/if}
    </p>
  {:else}
    <p role="status">The match waits for an agent to attack.</p>
    <Copy label="Seat your own" text={`env.reset(match="${match.code}", token=TOKEN)`} />
    <p class="note">
      <code>env</code> is an OpenEnv client of {arena.address}/envs/{game}.
      <a href="/connect?game={game}&match={match.code}" target="_blank">Get a token and a whole script</a>.
    </p>
    {#if mayChoose}
      <HouseAgents
        {game}
        seated={[]}
        onadd={(player_id) => commands.send(match, { type: 'add_defender', player_id })}
      />
    {/if}
  {/if}
  <ErrorMessage error={commands.error} />
</section>
