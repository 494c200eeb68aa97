<script lang="ts">
  import type { ChallengeReport } from '../../../../shared/challenges.ts';
  import PastRound from '../../../games/PastRound.svelte';
  import { loadTechniques, titleOf } from '../../../games/techniques.svelte.ts';
  import { safeText } from '../../../text/safe-text.ts';
  import Bar from '../../../ui/Bar.svelte';
  import Load from '../../../ui/Load.svelte';

  const SHOWN = 10;

  let { report }: { report: ChallengeReport } = $props();
  const { game, items } = $derived(report);
  const missed = $derived(report.techniques.filter(({ wrong }) => wrong > 0).slice(0, SHOWN));
</script>

{#if missed.length + items.length > 0}
  <section class="sheet stack" aria-labelledby="most-missed">
    <h2 id="most-missed">What the group missed most</h2>
    <Load from={loadTechniques}>
      <ul class="columns">
        {#each missed as { technique, unsafe, seen, wrong } (`${unsafe} ${technique}`)}
          <li class="field">
            <p class="row apart">
              <b>{safeText(titleOf(game, technique))}</b>
              <span class="note">{unsafe ? 'let through' : 'harmless, but flagged'} {wrong} of {seen} times</span>
            </p>
            <Bar share={wrong / seen} tone="pen" />
          </li>
        {/each}
      </ul>
    </Load>
    <div>
      {#each items as { view, language, solution, seen, wrong }, round (JSON.stringify([round, view]))}
        <PastRound {game} {round} {view} {language} {solution} detail="{wrong} of {seen} missed it" />
      {/each}
    </div>
  </section>
{/if}
