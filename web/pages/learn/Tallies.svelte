<script lang="ts">
  import type { GameName } from '../../../shared/games/index.ts';
  import type { WeakSpots } from '../../../shared/techniques.ts';
  import { weakness } from '../../games/drills.ts';
  import { techniqueOf, titleOf } from '../../games/techniques.svelte.ts';
  import Bar from '../../ui/Bar.svelte';
  import { trendOf } from './trend.ts';

  interface Props {
    game: GameName;
    title: string;
    spots: WeakSpots['techniques'];
    side: 'attacks' | 'harmless';
  }

  let { game, title, spots, side }: Props = $props();
  const rows = $derived(
    spots
      .map((spot) => ({ id: spot.technique, tally: spot[side] }))
      .filter(({ tally }) => tally.wrong > 0)
      .sort((a, b) => weakness(b.tally) - weakness(a.tally)),
  );
  const seen = $derived(spots.reduce((sum, spot) => sum + spot[side].seen, 0));
</script>

<div class="stack tight">
  <h3>{title}</h3>
  {#if rows.length === 0}
    <p class="note">None, of the {seen} that you have seen.</p>
  {:else}
    <ul class="stack">
      {#each rows as { id, tally } (id)}
        <li class="field">
          <p class="line">
            {#if techniqueOf(game, id)}<a href="#{id}">{titleOf(game, id)}</a>{:else}<span>Ordinary text</span>{/if}
            <b class="figure">{tally.recent_wrong} of {tally.recent_seen}</b>
          </p>
          <Bar share={tally.recent_wrong / tally.recent_seen} tone="pen" />
          <p class="note">{trendOf(tally)}</p>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  li {
    font-size: var(--text-s);
  }
</style>
