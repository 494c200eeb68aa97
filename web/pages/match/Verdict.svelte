<script lang="ts">
  import type { GameName } from '../../../shared/games/index.ts';
  import { summaryOf } from '../../games/index.ts';
  import { points } from '../../ui/format.ts';
  import type { Answer } from './history.ts';

  let { game, answer }: { game: GameName; answer: Answer | undefined } = $props();
</script>

{#if answer}
  <span class={answer.correct ? 'good' : 'bad'}>{answer.correct ? '✓' : '✗'} {summaryOf(game, answer.action)}</span>
  <span>+{points(answer.points)}</span>
{/if}
