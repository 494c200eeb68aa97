<script lang="ts">
  import { MODES, type ModeName } from '../../shared/modes.ts';
  import type { Outcome } from '../../shared/players.ts';
  import { BOARD_TITLES, boardFigure } from './format.ts';

  let { outcome, mode }: { outcome: Outcome; mode: ModeName } = $props();
  const { before, after, counted, reason } = $derived(outcome);
  const { board } = $derived(MODES[mode]);
</script>

<span>
  {#if !counted}
    Didn't count.
  {:else if board && after !== null}
    {BOARD_TITLES[board]}
    <span class={['figure', { good: after > (before ?? after), bad: after < (before ?? after) }]}>
      {before === null ? '' : `${boardFigure(board, before)} → `}{boardFigure(board, after)}
    </span>
  {/if}
  {reason}
</span>
