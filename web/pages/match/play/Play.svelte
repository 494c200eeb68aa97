<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { MODES } from '../../../../shared/modes.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import Continue from '../../../ui/Continue.svelte';
  import { GAMES } from '../../../games/index.ts';
  import type { Json } from '../../../games/round.svelte.ts';
  import Bar from '../../../ui/Bar.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import { count } from '../../../ui/format.ts';
  import type { Answers } from '../answers.svelte.ts';
  import Defender from '../Defender.svelte';
  import { answerCount, closedRounds } from '../history.ts';
  import TakeSeat from '../lobby/TakeSeat.svelte';
  import RaceChart from '../RaceChart.svelte';
  import { Commands, isHostOf, seatIn, wasRemovedFrom } from '../seat.ts';
  import MatchRound from '../MatchRound.svelte';
  import Standings from '../Standings.svelte';
  import AnswerSummary from '../AnswerSummary.svelte';
  import WithSidebar from '../WithSidebar.svelte';
  import Countdown from './Countdown.svelte';
  import HostControls from './HostControls.svelte';
  import RoundBar from './RoundBar.svelte';

  let { match, projector, answers }: { match: MatchView; projector: boolean; answers: Answers } = $props();
  const { match_id, round, phase } = $derived(match);
  const commands = new Commands();

  const seat = $derived(seatIn(match));
  const isSeated = $derived(seat?.left === false);
  const me = $derived(isSeated && !projector ? seat!.player_id : undefined);
  const isHost = $derived(isHostOf(match));
  const hasFreeSeat = $derived(MODES[match.mode].openSeats && match.standings.length < match.seats);
  const mayJoin = $derived(!isSeated && !projector && (seat || hasFreeSeat) && !wasRemovedFrom(match));
  const isAwaited = $derived(isSeated && phase === 'question' && !match.answered.includes(seat!.player_id));
  const { answered, playing } = $derived(answerCount(match));

  const submit = (action: Json): Promise<void> => answers.send(match_id, round, action);
  const turn = $derived(
    me && isAwaited
      ? { id: `${match_id}:${round}`, explains: false, busy: answers.sending === round, submit }
      : undefined,
  );
  const needsLook = $derived(turn !== undefined && GAMES[match.game].outcomeOf !== undefined);
  $effect(() => {
    if (needsLook) answers.look(match_id, round);
  });
</script>

<WithSidebar>
  {#if mayJoin && !isHost}<div class="sheet"><TakeSeat {match} /></div>{/if}
  {#if projector && isAwaited}
    <p class="notice" role="status">
      You have a seat, so the room waits for your answer too.
      <a href="/match/{match_id}" target="_blank">Answer in another window</a>, or
      <button class="small" onclick={() => commands.send(match, { type: 'leave' })}>Stop playing</button>
    </p>
  {/if}
  {#if phase === 'countdown'}
    <Countdown {match} />
  {:else}
    <RoundBar {match} />
    <MatchRound {match} {round} {turn} ownView={answers.viewIn(round)}>
      {#if phase === 'question'}
        <h3>{me ? '✓ Your answer is in' : 'The players are reading'}</h3>
        <Bar share={answered / (playing || 1)} tone="pen" />
        <p class="note" role="status">
          {answered} of {playing} have answered. Answers stay secret until the round closes.
        </p>
      {:else if phase === 'defence'}
        <h3>The defender is at work</h3>
        <p class="note" role="status">
          It plays once for each attack, and once with none: {count(match.trials_left!, 'trial')} to go.
        </p>
      {:else}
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
      <Confirm label="Leave" onconfirm={() => commands.send(match, { type: 'leave' })}>
        Rounds that you miss earn the lowest reward.
      </Confirm>
    {:else if mayJoin && isHost}
      <TakeSeat {match} />
    {/if}
  </div>

  {#snippet side()}
    {#if match.code && hasFreeSeat}
      <p class="sheet join">
        Join at {new URL(arena.address).host} with the code <b class="figure">{match.code}</b>
      </p>
    {/if}
    <Standings standings={match.standings}>
      {#snippet detail({ player_id, left })}
        {#if left}
          Left the match
        {:else if phase === 'question'}
          {match.answered.includes(player_id) ? '● Answered' : '○ Reading…'}
        {:else if phase === 'reveal'}
          <AnswerSummary {match} {round} playerId={player_id} />
        {/if}
      {/snippet}
    </Standings>
    <Defender {match} />
    <RaceChart {match} rounds={closedRounds(match)} />
  {/snippet}
</WithSidebar>

<style>
  .join {
    padding: 0.6rem 1rem;
    font-size: var(--text-s);
  }
  .join b {
    display: block;
    color: var(--pen);
    font-size: var(--text-xl);
    letter-spacing: 0.1em;
  }
  .controls {
    column-gap: 1.25rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }
</style>
