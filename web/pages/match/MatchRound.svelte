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
    /** What goes beside the item, under any feedback. */
    children: Snippet;
  }

  let { match, round, turn, children }: Props = $props();
  const { view, language, solution } = $derived(match.history[round]!);
  const result = $derived(playedIn(match, round)?.result);
</script>

{#if view}
  {#key round}
    <Round game={match.game} {view} {language} {turn} {solution} given={result?.action} mistakes={result?.mistakes}>
      {#if solution}
        <Feedback game={match.game} {solution} {result}>{@render children()}</Feedback>
      {:else}
        <div class="sheet stack">{@render children()}</div>
      {/if}
    </Round>
  {/key}
{/if}
