<script lang="ts">
  import type { GameName } from '../../shared/games/index.ts';
  import { inert } from '../text/inert.ts';
  import Empty from '../ui/Empty.svelte';
  import { inWords } from '../ui/format.ts';
  import Recap from './Recap.svelte';
  import type { Played } from './round.svelte.ts';
  import { verdictName } from './verdicts.ts';

  let { game, mistakes }: { game: GameName; mistakes: Played[] } = $props();
</script>

<section class="stack tight">
  <h2>Your wrong answers</h2>
  <div>
    {#each mistakes as { round, view, solution, result } (round)}
      {const [given, right] = $derived([verdictName(game, result.action), verdictName(game, solution.answer)])}
      {const detail = $derived(result.correct ? 'Partly right' : `You said ${given}, not ${right}`)}
      <Recap
        {game}
        {view}
        {solution}
        {result}
        title="Item {round + 1}: {inert(inWords(solution.technique))}"
        {detail}
      />
    {:else}
      <Empty>None among the items that you answered.</Empty>
    {/each}
  </div>
</section>
