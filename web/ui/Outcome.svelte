<script lang="ts">
  import type { MatchInfo } from '../../shared/matches.ts';
  import type { Outcome } from '../../shared/players.ts';
  import { boardFigure } from './format.ts';

  let { outcome, mode }: { outcome: Outcome; mode: MatchInfo['mode'] } = $props();
  const { before, after, counted, reason } = $derived(outcome);
  const board = $derived(mode === 'run' ? 'score' : 'rating');
</script>

<span>
  {#if !counted}
    Didn't count.
  {:else if after !== null}
    {mode === 'run' ? 'Score' : 'Rating'}
    <span class={['figure', { good: after > (before ?? after), bad: after < (before ?? after) }]}>
      {before === null ? '' : `${boardFigure(board, before)} → `}{boardFigure(board, after)}
    </span>
  {/if}
  {reason}
</span>
