<script lang="ts">
  import type { GameName } from '../../../shared/games/index.ts';
  import type { Accuracy } from '../../../shared/players.ts';
  import { FIRST_GAME, GAME_TITLES } from '../../games/index.ts';
  import { loadTitles, titleOf } from '../../games/techniques.svelte.ts';
  import { safeText } from '../../text/safe-text.ts';
  import Bar from '../../ui/Bar.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import { percent } from '../../ui/format.ts';

  const SHOWN = 10;

  let { accuracy }: { accuracy: Accuracy } = $props();
  let game = $derived((Object.keys(accuracy)[0] ?? FIRST_GAME) as GameName);
  loadTitles();
  let showsAll = $state(false);
  const tallies = $derived(
    Object.entries(accuracy[game]?.technique ?? {}).sort(([, a], [, b]) => a.correct / a.total - b.correct / b.total),
  );
</script>

<section class="sheet stack">
  <h2>Accuracy by technique</h2>
  <Choice bare label="Game" options={GAME_TITLES} bind:value={game} />
  {#if tallies.length > 0}
    <ul class="stack tight">
      {#each showsAll ? tallies : tallies.slice(0, SHOWN) as [technique, { correct, total }] (technique)}
        <li>
          <span>{safeText(titleOf(game, technique))}</span>
          <span class="figure"><span class="note">{correct}/{total}</span> {percent(correct, total)}</span>
          <div><Bar share={correct / total} tone={correct < total / 2 ? 'pen' : 'ink'} /></div>
        </li>
      {/each}
    </ul>
    <div class="row apart">
      <p class="note">Weakest first, over matches and ranked runs.</p>
      {#if tallies.length > SHOWN && !showsAll}
        <button class="small" onclick={() => (showsAll = true)}>Show all {tallies.length}</button>
      {/if}
    </div>
  {:else}
    <Empty>Matches and ranked runs of {game} will show strong and weak spots here.</Empty>
  {/if}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.1rem 1rem;
    font-size: var(--text-s);
  }
  li div {
    grid-column: span 2;
  }
</style>
