<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import Continue from '../../../games/Continue.svelte';
  import type { Json } from '../../../games/round.svelte.ts';
  import Bar from '../../../ui/Bar.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import { answerOf, closedRounds } from '../history.ts';
  import TakeSeat from '../lobby/TakeSeat.svelte';
  import RaceChart from '../RaceChart.svelte';
  import { Commands, isHostOf, seatIn } from '../seat.ts';
  import MatchRound from '../MatchRound.svelte';
  import Standings from '../Standings.svelte';
  import Verdict from '../Verdict.svelte';
  import WithSidebar from '../WithSidebar.svelte';
  import Countdown from './Countdown.svelte';
  import HostControls from './HostControls.svelte';
  import RoundBar from './RoundBar.svelte';

  let { match, projector }: { match: MatchView; projector: boolean } = $props();
  const round = $derived(match.round);
  const phase = $derived(match.phase);
  // Each phase starts with no command under way, and without the last one's error.
  const commands = $derived.by(() => {
    void [round, phase];
    return new Commands();
  });

  const seat = $derived(seatIn(match));
  const me = $derived(seat && !seat.left && !projector ? seat.player_id : undefined);
  const isHost = $derived(isHostOf(match));
  const hasFreeSeat = $derived(match.mode === 'private' && match.standings.length < match.seats);
  const seated = $derived(match.standings.filter(({ left }) => !left).length);
  const mayAnswer = $derived(me && phase === 'question' && !match.answered.includes(me));

  const submit = (action: Json): void => commands.send(match, { type: 'answer', round, action });
  const turn = $derived(
    mayAnswer ? { id: `${match.match_id}:${round}`, explains: false, busy: commands.busy, submit } : undefined,
  );
</script>

<WithSidebar>
  {#if phase === 'countdown'}
    <Countdown {match} />
  {:else}
    <RoundBar {match} />
    <MatchRound {match} {round} {turn}>
      {#if phase === 'question'}
        <h3>{me ? '✓ Your answer is in' : 'The players are reading'}</h3>
        <Bar share={match.answered.length / (seated || 1)} tone="pen" />
        <p class="note" role="status">
          {match.answered.length} of {seated} have answered. Answers stay secret until the round closes.
        </p>
      {:else}
        {#if match.sealed}<p>This match is sealed, so answers aren't shown.</p>{/if}
        {#if isHost && (match.paced || !me)}
          <Continue label="Next round" onclick={() => commands.send(match, { type: 'next', round })} />
        {:else if match.paced}
          <p class="note">The host moves on when the room is ready.</p>
        {:else if me && match.ready.includes(me)}
          <p class="note" role="status">✓ Ready. Others are still reading.</p>
        {:else if me}
          <Continue label="Ready" onclick={() => commands.send(match, { type: 'ready', round })} />
        {/if}
      {/if}
    </MatchRound>
  {/if}
  <ErrorMessage error={commands.error} />
  <div class="row controls">
    {#if isHost}<HostControls {match} />{/if}
    {#if me}
      <Confirm
        label="Leave"
        warning="Rounds that you miss earn the lowest reward."
        onconfirm={() => commands.send(match, { type: 'leave' })}
      />
    {:else if !projector && (seat || hasFreeSeat)}
      <TakeSeat {match} />
    {:else if match.code && hasFreeSeat}
      <p class="note">Join with the code <b class="figure">{match.code}</b></p>
    {/if}
  </div>

  {#snippet side()}
    <Standings standings={match.standings} sealed={match.sealed}>
      {#snippet detail({ player_id, left })}
        {#if left}
          Left the match
        {:else if phase === 'question'}
          {match.answered.includes(player_id) ? '● Answered' : '○ Reading…'}
        {:else}
          <Verdict game={match.game} answer={answerOf(match, player_id, round)} />
        {/if}
      {/snippet}
    </Standings>
    <RaceChart {match} rounds={closedRounds(match)} />
  {/snippet}
</WithSidebar>

<style>
  .controls {
    column-gap: 1.25rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }
</style>
