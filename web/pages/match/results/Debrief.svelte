<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import PastRound from '../../../games/PastRound.svelte';
  import { download } from '../../../ui/download.ts';
  import Empty from '../../../ui/Empty.svelte';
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
    download(`shield-arena-${match.match_id}.csv`, new Blob([resultsCsv(match)], { type: 'text/csv' }));
  }
</script>

<section class="stack tight">
  <div class="row apart">
    <h2>Debrief: the most-missed items</h2>
    <button class="small" onclick={() => saving.run(save)}>Download results as CSV</button>
  </div>
  <ErrorMessage error={saving.error} />
  <div>
    {#each hardest as { round, view, language, solution, answers, misses } (round)}
      <PastRound
        game={match.game}
        {round}
        view={view!}
        {language}
        solution={solution!}
        detail="{misses} of {answers.length} missed it"
      />
    {:else}
      <Empty>Nobody missed an item.</Empty>
    {/each}
  </div>
</section>
