<script lang="ts">
  import type { GameName } from '../../shared/games/index.ts';
  import Feedback from './Feedback.svelte';
  import Round from './Round.svelte';
  import { ownPlay, type PlayedRound } from './round.svelte.ts';
  import { labelsFor, loadTitles } from './techniques.svelte.ts';

  /** A round that is over, folded away under a line about it. */
  interface Props extends Omit<PlayedRound, 'result'> {
    game: GameName;
    result?: PlayedRound['result'];
    detail: string;
  }

  let { game, round, view, language, solution, result, detail }: Props = $props();
  let open = $state(false);
  loadTitles();
</script>

<details bind:open name="past-round">
  <summary><b>Item {round + 1}: {labelsFor(game, solution).join(', ')}</b> <span class="note">{detail}</span></summary>
  {#if open}
    <Round
      {game}
      {view}
      {language}
      {solution}
      given={result?.action}
      mistakes={result?.mistakes}
      plays={ownPlay(result)}
    >
      <Feedback {game} {solution} {result} />
    </Round>
  {/if}
</details>

<style>
  details {
    border-top: 1px solid var(--rule);
  }
  details[open] {
    padding-bottom: 1rem;
  }
  summary {
    padding-block: 0.6rem;
  }
</style>
