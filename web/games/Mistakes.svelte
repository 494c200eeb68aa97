<script lang="ts">
  import type { GameName } from '../../shared/games/index.ts';
  import { safeText } from '../text/safe-text.ts';
  import Empty from '../ui/Empty.svelte';
  import { inWords } from '../ui/format.ts';
  import PastRound from './PastRound.svelte';
  import type { PlayedRound } from './round.svelte.ts';
  import { summaryOf } from './index.ts';

  let { game, mistakes }: { game: GameName; mistakes: PlayedRound[] } = $props();
</script>

<section class="stack tight">
  <h2>Your wrong answers</h2>
  <div>
    {#each mistakes as { round, view, solution, result } (round)}
      {const [given, right] = $derived([summaryOf(game, result.action), summaryOf(game, solution.answer)])}
      {const detail = $derived(result.correct ? 'Partly right' : `You said ${given}, not ${right}`)}
      <PastRound
        {game}
        {view}
        {solution}
        {result}
        title="Item {round + 1}: {safeText(inWords(solution.technique))}"
        {detail}
      />
    {:else}
      <Empty>None among the items that you answered.</Empty>
    {/each}
  </div>
</section>
