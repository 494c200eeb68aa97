<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MatchView } from '../../../shared/matches.ts';
  import Feedback from '../../games/Feedback.svelte';
  import Round from '../../games/Round.svelte';
  import type { Json, Turn } from '../../games/round.svelte.ts';
  import { playedIn } from './seat.ts';

  interface Props {
    match: MatchView;
    round: number;
    turn?: Turn<Json>;
    /** What the player's own actions have brought up, in a round of several. */
    ownView?: Json;
    /** What goes beside the item, under any feedback. */
    children: Snippet;
  }

  let { match, round, turn, ownView, children }: Props = $props();
  const { view, language, solution, answers } = $derived(match.history[round]!);
  const result = $derived(playedIn(match, round)?.result);
  const nameOf = (id: string): string => match.standings.find(({ player_id }) => player_id === id)?.name ?? '';
  const plays = $derived(answers.map((answer) => ({ ...answer, name: nameOf(answer.player_id) })));
</script>

{#if view}
  {#key round}
    <Round
      game={match.game}
      view={(turn && ownView) ?? view}
      {language}
      {turn}
      {solution}
      {plays}
      given={result?.action}
      mistakes={result?.mistakes}
    >
      {#if solution}
        <Feedback game={match.game} {solution} {result}>{@render children()}</Feedback>
      {:else}
        <div class="sheet stack">{@render children()}</div>
      {/if}
    </Round>
  {/key}
{/if}
