<script lang="ts">
  import type { Profile } from '../../../shared/players.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { MODES } from '../../../shared/modes.ts';
  import { GAMES } from '../../games/index.ts';
  import Empty from '../../ui/Empty.svelte';
  import { dateTime, points } from '../../ui/format.ts';
  import Load from '../../ui/Load.svelte';
  import Outcome from '../../ui/Outcome.svelte';
  import Pager from '../../ui/Pager.svelte';

  const PAGE_SIZE = 7;

  let { profile }: { profile: Profile } = $props();
  let page = $state(1);
</script>

<section class="sheet stack tight">
  <h2>Recent matches</h2>
  {#if profile.total_results === 0}
    <Empty>Nothing played yet.</Empty>
  {:else}
    <Load from={() => arena.client.results(profile.player_id, { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE })}>
      {#snippet children({ results })}
        <ol>
          {#each results as result (result.match_id)}
            {const { match_id, game, mode, place, players, rounds, finished_at } = $derived(result)}
            <li>
              <p class="row apart">
                <a href="/match/{match_id}"><b>{GAMES[game].title}</b> · {MODES[mode].title}</a>
                <b>{MODES[mode].solo ? `${points(result.points / rounds)} a round` : `#${place} of ${players}`}</b>
              </p>
              <p class="row apart note"><Outcome outcome={result} {mode} /><span>{dateTime(finished_at)}</span></p>
            </li>
          {/each}
        </ol>
      {/snippet}
    </Load>
    <Pager {page} pages={Math.ceil(profile.total_results / PAGE_SIZE)} onturn={(next) => (page = next)} />
  {/if}
</section>

<style>
  li {
    padding-block: 0.55rem;
    border-top: 1px solid var(--rule);
  }
  .row {
    row-gap: 0;
  }
</style>
