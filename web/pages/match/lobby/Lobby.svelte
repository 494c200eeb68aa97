<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import Empty from '../../../ui/Empty.svelte';
  import Invite from '../../../ui/Invite.svelte';
  import PlayerName from '../../../ui/PlayerName.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import { hasNamesake } from '../history.ts';
  import RemovePlayer from '../RemovePlayer.svelte';
  import { Commands, isHostOf, seatIn, wasRemovedFrom } from '../seat.ts';
  import AddAgent from './AddAgent.svelte';
  import AddDefender from './AddDefender.svelte';
  import TakeSeat from './TakeSeat.svelte';

  let { match, projector }: { match: MatchView; projector: boolean } = $props();
  const commands = new Commands();
  const seat = $derived(seatIn(match));
  const isHost = $derived(isHostOf(match));
  const hasRival = $derived(
    match.defended ? match.defender && match.standings.length > 0 : match.standings.length >= 2,
  );
</script>

<div class="columns">
  <section class="sheet stack">
    <div class="row apart">
      <h2>Lobby</h2>
      <p class="note" role="status">{match.standings.length} of {match.seats} seats taken</p>
    </div>
    {#if !seat && !projector && !wasRemovedFrom(match)}<TakeSeat {match} />{/if}
    <ErrorMessage error={commands.error} />
    {#if isHost}
      <button class="primary" disabled={!hasRival} onclick={() => commands.send(match, { type: 'start' })}>
        Start match
      </button>
    {/if}
    <p class="note">
      {hasRival ? '' : `A match needs ${match.defended ? 'an attacker and a defender' : 'two players'}.`}
      It starts when the seats are full{match.host_id ? `, or when ${isHost ? 'you say' : 'the host says'} so` : ''}.
    </p>
    {#if match.standings.length === 0}<Empty>Nobody has taken a seat yet.</Empty>{/if}
    <ul aria-label="Players">
      {#each match.standings as player (player.player_id)}
        <li class="row apart">
          <PlayerName {player} linked={false} tagged={hasNamesake(match.standings, player)} />
          {#if player === seat && !projector}
            <button class="small" onclick={() => commands.send(match, { type: 'leave' })}>Leave</button>
          {:else if isHost && !projector}
            <RemovePlayer {match} {player} {commands} />
          {/if}
        </li>
      {/each}
    </ul>
  </section>
  <div class="stack">
    {#if match.defended}<AddDefender {match} {projector} />{/if}
    <Invite code={match.code} path="/match/{match.match_id}" />
    {#if !projector}<AddAgent {match} />{/if}
  </div>
</div>

<style>
  li {
    min-height: 3rem;
    padding-block: 0.4rem;
    border-top: 1px solid var(--rule);
  }
  ul:empty {
    display: none;
  }
</style>
