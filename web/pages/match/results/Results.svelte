<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import { router } from '../../../app/router.svelte.ts';
  import Mistakes from '../../../games/Mistakes.svelte';
  import { markOf } from '../../../games/marks.ts';
  import { safeText } from '../../../text/safe-text.ts';
  import Empty from '../../../ui/Empty.svelte';
  import { points } from '../../../ui/format.ts';
  import Outcome from '../../../ui/Outcome.svelte';
  import PlayerName from '../../../ui/PlayerName.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import { Task } from '../../../ui/task.svelte.ts';
  import { answerOf } from '../history.ts';
  import RaceChart from '../RaceChart.svelte';
  import { isHostOf, playedIn, seatIn } from '../seat.ts';
  import Standings from '../Standings.svelte';
  import Debrief from './Debrief.svelte';
  import Podium from './Podium.svelte';

  let { match }: { match: MatchView } = $props();
  const { match_id, game, mode, sealed, history, standings } = $derived(match);
  const seat = $derived(seatIn(match));
  const asking = new Task();
  const mistakes = $derived(
    history
      .flatMap((_, round) => playedIn(match, round) ?? [])
      .filter(({ result }) => result.action && markOf(result) !== 'right'),
  );
  const rightBy = (playerId: string): number =>
    history.filter((_, round) => answerOf(match, playerId, round)?.correct).length;

  const headline = $derived.by(() => {
    const [winner, ...level] = standings.filter(({ place }) => place === 1);
    if (!winner) return 'The match is over';
    if (mode === 'run') return `${points(winner.points / match.rounds)} a round`;
    if (level.length > 0) return seat?.place === 1 ? 'You share first place' : 'A tie for first place';
    return winner === seat ? 'You win' : `${safeText(winner.name)} wins`;
  });

  const rematch = async (): Promise<void> =>
    router.go(`/match/${await arena.live.command(match_id, { type: 'rematch' })}`);
</script>

{#if history.length === 0}
  <Empty>This match never started, and its lobby has closed. <a href="/host">Host another</a>.</Empty>
{:else}<div class="stack loose">
    <section class="sheet stack card" aria-label="Result">
      <h2>{headline}</h2>
      {#if mode !== 'run'}
        <Podium {standings} />
      {:else if standings[0]}
        <p>
          <PlayerName player={standings[0]} />
          {sealed ? '' : `got ${rightBy(standings[0].player_id)} of ${history.length} right.`}
        </p>
      {/if}
      {#if seat?.outcome}<p role="status"><Outcome outcome={seat.outcome} {mode} /></p>{/if}
      <div class="row actions">
        {#if mode === 'run'}
          <a class="button primary" href="/?game={game}">See the board</a>
          <a class="button" href="/play/{game}/ranked">New ranked run</a>
        {:else if seat || isHostOf(match)}
          {#if mode === 'quick'}<a class="button primary" href="/play/{game}/quick">New rated match</a>{/if}
          <button class={{ primary: mode !== 'quick' }} onclick={() => asking.run(rematch)}>
            {match.rematch_id ? 'Join the rematch' : 'Rematch'}
          </button>
        {:else if match.rematch_id}
          <a class="button primary" href="/match/{match.rematch_id}">Watch the rematch</a>
        {/if}
        {#if !sealed}
          <a class="button" href="/match/{match_id}/replay">Replay</a>
          <a class="button" href="/host?game={game}&replay_of={match_id}">Play these items, unrated</a>
        {/if}
      </div>
      <ErrorMessage error={asking.error} />
    </section>

    {#if mode !== 'run'}<div class="columns">
        <Standings linked {standings}>
          {#snippet detail({ player_id, outcome, left })}
            {sealed ? '' : `${rightBy(player_id)} of ${history.length} right.`}
            {left ? 'Left early.' : ''}
            {#if outcome && mode !== 'private'}<Outcome {outcome} {mode} />{/if}
          {/snippet}
        </Standings>
        <RaceChart {match} rounds={history.length} />
      </div>{/if}
    {#if isHostOf(match)}<Debrief {match} />{/if}
    {#if seat && !sealed}<Mistakes {game} {mistakes} />{/if}
    <details class="note">
      <summary>{sealed ? 'Sealed: the items, answers and seed are withheld' : 'Check the deal'}</summary>
      <p>The seed's SHA-256 was published at the start: <code>{match.seed_hash}</code></p>
      {#if match.seed}<p>The seed: <code>{match.seed}</code></p>{/if}
    </details>
  </div>
{/if}

<style>
  .card {
    padding-block: 1.75rem;
  }
  h2 {
    overflow: hidden;
    max-width: 100%;
  }
  .actions {
    justify-content: center;
  }
  .columns {
    align-items: stretch;
  }
</style>
