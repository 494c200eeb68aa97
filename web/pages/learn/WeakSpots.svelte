<script lang="ts">
  import type { GameName } from '../../../shared/games/index.ts';
  import { account } from '../../app/account.svelte.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { drillHref, weakest } from '../../games/drills.ts';
  import { techniqueOf } from '../../games/techniques.svelte.ts';
  import Empty from '../../ui/Empty.svelte';
  import Load from '../../ui/Load.svelte';
  import Tallies from './Tallies.svelte';

  let { game }: { game: GameName } = $props();

  const load = async () => (account.id ? (await arena.client.weakSpots()).filter((spot) => spot.game === game) : []);
</script>

<section class="sheet stack" aria-labelledby="weak-spots">
  <h2 id="weak-spots">Your weak spots</h2>
  <Load from={load}>
    {#snippet children(spots)}
      {const drilled = $derived(weakest(spots.filter(({ technique }) => techniqueOf(game, technique))))}
      {#if spots.length === 0}
        <Empty><a href="/play/{game}">Practise</a> or play a match, and what you miss shows here.</Empty>
      {:else}
        {#if drilled.length > 0}
          <p><a class="button primary" href={drillHref(game, drilled)}>Drill my weak spots</a></p>
        {/if}
        <div class="columns">
          <Tallies {game} title="Attacks that you let through" {spots} side="attacks" />
          <Tallies {game} title="Harmless texts that you flagged" {spots} side="harmless" />
        </div>
        <p class="note">
          Each line is about the last ten texts of its kind, from all your play. A drill mixes attacks with their twins:
          harmless texts that look like them. Only you can see this.
        </p>
      {/if}
    {/snippet}
  </Load>
</section>
