<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import PastRound from '../../../games/PastRound.svelte';
  import { safeText } from '../../../text/safe-text.ts';
  import Empty from '../../../ui/Empty.svelte';
  import { inWords } from '../../../ui/format.ts';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import { Task } from '../../../ui/task.svelte.ts';

  const SHOWN = 5;

  let { match }: { match: MatchView } = $props();
  const saving = new Task();
  const hardest = $derived(
    match.history
      .map((played, round) => ({ ...played, round, misses: played.answers.filter(({ correct }) => !correct).length }))
      .filter(({ misses }) => misses > 0)
      .sort((a, b) => b.misses - a.misses)
      .slice(0, SHOWN),
  );

  async function save(): Promise<void> {
    const { resultsCsv } = await import('./csv.ts');
    const href = URL.createObjectURL(new Blob([resultsCsv(match)], { type: 'text/csv' }));
    Object.assign(document.createElement('a'), { href, download: `shield-arena-${match.match_id}.csv` }).click();
    URL.revokeObjectURL(href);
  }
</script>

<section class="stack tight">
  <div class="row apart">
    <h2>Debrief: the most-missed items</h2>
    <button class="small" onclick={() => saving.run(save)}>Download results as CSV</button>
  </div>
  <ErrorMessage error={saving.error} />
  <div>
    {#each hardest as { round, view, solution, answers, misses } (round)}
      <PastRound
        game={match.game}
        view={view!}
        solution={solution!}
        title="Round {round + 1}: {safeText(inWords(solution!.technique))}"
        detail="{misses} of {answers.length} missed it"
      />
    {:else}
      <Empty>Nobody missed an item.</Empty>
    {/each}
  </div>
</section>
