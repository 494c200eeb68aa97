<script lang="ts">
  import { pointsIn } from '../../../shared/match-view.ts';
  import type { MatchView } from '../../../shared/matches.ts';
  import { outcomeIn, summaryOf } from '../../games/index.ts';
  import { markOf, SIGNS } from '../../games/marks.ts';
  import { points } from '../../ui/format.ts';
  import { answerOf } from './history.ts';

  let { match, round, playerId }: { match: MatchView; round: number; playerId: string } = $props();
  const answer = $derived(answerOf(match, playerId, round));
</script>

{#if answer}
  <span class={answer.correct ? 'good' : 'bad'}>
    {SIGNS[markOf(answer)]}
    {(answer.action && outcomeIn(match.game, answer)) ?? summaryOf(match.game, answer.action)}
  </span>
{:else}
  <span>Joined later</span>
{/if}
<span>+{points(pointsIn(match, round, playerId))}</span>
