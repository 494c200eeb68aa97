<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { router } from '../../../app/router.svelte.ts';
  import Empty from '../../../ui/Empty.svelte';
  import { shortcutOf } from '../../../ui/keyboard.ts';
  import Pager from '../../../ui/Pager.svelte';
  import { closedRounds, standingsAfter } from '../history.ts';
  import RaceChart from '../RaceChart.svelte';
  import MatchRound from '../MatchRound.svelte';
  import Standings from '../Standings.svelte';
  import AnswerSummary from '../AnswerSummary.svelte';
  import WithSidebar from '../WithSidebar.svelte';

  let { match }: { match: MatchView } = $props();
  const rounds = $derived(closedRounds(match));
  const shown = $derived(Math.min(rounds, router.ordinal('round')));
  const answers = $derived(match.history[shown - 1]?.answers ?? []);
  const turnTo = (round: number): void => router.setQuery({ round: Math.max(1, Math.min(rounds, round)) });

  function onkeydown(event: KeyboardEvent): void {
    if ((event.target as Element).matches('input')) return;
    if (shortcutOf(event) === 'arrowleft') turnTo(shown - 1);
    if (shortcutOf(event) === 'arrowright') turnTo(shown + 1);
  }
</script>

<svelte:document {onkeydown} />

{#if match.sealed}
  <Empty>This match was dealt from secret items, so it has no replay.</Empty>
{:else if rounds === 0}
  <Empty>No round of this match has been played.</Empty>
{:else}
  <WithSidebar>
    <Pager noun="Round" page={shown} pages={rounds} onturn={turnTo} />
    <MatchRound {match} round={shown - 1}>
      <p class="note">{answers.filter(({ correct }) => correct).length} of {answers.length} got it right.</p>
    </MatchRound>
    {#snippet side()}
      <Standings linked standings={standingsAfter(match, shown - 1)}>
        {#snippet detail({ player_id })}
          <AnswerSummary {match} round={shown - 1} playerId={player_id} />
        {/snippet}
      </Standings>
      <RaceChart {match} rounds={shown} />
    {/snippet}
  </WithSidebar>
{/if}
