<script lang="ts">
  import type { GameName } from '../../shared/games/index.ts';
  import Empty from '../ui/Empty.svelte';
  import { outcomeIn, summaryOf } from './index.ts';
  import PastRound from './PastRound.svelte';
  import type { PlayedRound } from './round.svelte.ts';

  let { game, rounds }: { game: GameName; rounds: PlayedRound[] } = $props();

  const detailOf = ({ result, solution }: PlayedRound): string =>
    result.correct
      ? 'Partly right'
      : (outcomeIn(game, result) ??
        `You said ${summaryOf(game, result.action)}, not ${summaryOf(game, solution.answer)}`);
</script>

<section class="stack tight">
  <h2>Your wrong answers</h2>
  <div>
    {#each rounds as played (played.round)}
      <PastRound {game} {...played} detail={detailOf(played)} />
    {:else}
      <Empty>None among the items that you answered.</Empty>
    {/each}
  </div>
</section>
