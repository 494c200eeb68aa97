<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { MODES } from '../../../../shared/modes.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import { GAMES } from '../../../games/index.ts';
  import Mistakes from '../../../games/Mistakes.svelte';
  import { markOf } from '../../../games/marks.ts';
  import { safeText } from '../../../text/safe-text.ts';
  import Empty from '../../../ui/Empty.svelte';
  import { points } from '../../../ui/format.ts';
  import Outcome from '../../../ui/Outcome.svelte';
  import PlayerName from '../../../ui/PlayerName.svelte';
  import Defender from '../Defender.svelte';
  import { correctCount, earlyEndOf } from '../history.ts';
  import RaceChart from '../RaceChart.svelte';
  import { isHostOf, playedIn, seatIn } from '../seat.ts';
  import Standings from '../Standings.svelte';
  import Debrief from './Debrief.svelte';
  import Podium from './Podium.svelte';
  import Rematch from './Rematch.svelte';

  let { match }: { match: MatchView } = $props();
  const { match_id, game, mode, sealed, history, standings } = $derived(match);
  const seat = $derived(seatIn(match));
  const { solo, board } = $derived(MODES[mode]);
  const mistakes = $derived(
    history
      .flatMap((_, round) => playedIn(match, round) ?? [])
      .filter(({ result }) => result.action && markOf(result) !== 'right'),
  );
  const hasLandedAttack = $derived(
    history.some(({ answers }) => answers.some(({ correct, detail }) => correct && detail)),
  );
  const rightBy = (playerId: string): string =>
    sealed ? '' : `${correctCount(match, playerId)} of ${history.length} right.`;

  const headline = $derived.by(() => {
    const [winner, ...level] = standings.filter(({ place }) => place === 1);
    if (!winner) return 'The match is over';
    if (solo) return `${points(winner.points / match.rounds)} a round`;
    if (level.length > 0) return seat?.place === 1 ? 'You share first place' : 'A tie for first place';
    return winner === seat ? 'You win' : `${safeText(winner.name)} wins`;
  });
</script>

{#if history.length === 0}
  <Empty>This match never started, and its lobby has closed. <a href="/host">Host another</a>.</Empty>
{:else}<div class="stack loose">
    <section class="sheet stack card" aria-label="Result">
      <h2>{headline}</h2>
      {#if !solo}
        <Podium {standings} />
      {:else if standings[0]}
        <p>
          <PlayerName player={standings[0]} />
          {sealed ? '' : 'got'}
          {rightBy(standings[0].player_id)}
          {earlyEndOf(match, standings[0])}
        </p>
      {/if}
      {#if seat?.outcome}<p role="status"><Outcome outcome={seat.outcome} {mode} /></p>{/if}
      <div class="row actions">
        {#if solo}
          <a class="button primary" href="/?game={game}">See the board</a>
          <a class="button" href="/play/{game}/ranked">New ranked run</a>
        {:else}
          {#if board && seat}<a class="button primary" href="/play/{game}/quick">New rated match</a>{/if}
          <Rematch {match} />
        {/if}
        {#if GAMES[game].defendedIn && hasLandedAttack}
          <a class="button" href="{arena.address}/api/matches/{match_id}/attacks.jsonl" download>
            Download what worked
          </a>
        {/if}
        {#if !sealed}
          <a class="button" href="/match/{match_id}/replay">Replay</a>
          <a class="button" href="/host?game={game}&replay_of={match_id}">Play these items, unrated</a>
        {/if}
      </div>
    </section>

    {#if !solo}<div class="columns">
        <Standings linked {standings}>
          {#snippet detail({ player_id, outcome, left })}
            {rightBy(player_id)}
            {left ? 'Left early.' : ''}
            {#if outcome && board}<Outcome {outcome} {mode} />{/if}
          {/snippet}
        </Standings>
        <RaceChart {match} rounds={history.length} />
      </div>{/if}
    <Defender {match} />
    {#if isHostOf(match)}<Debrief {match} />{/if}
    {#if seat && !sealed}<Mistakes {game} rounds={mistakes} />{/if}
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
