<script lang="ts">
  import type { Snippet } from 'svelte';
  import { flip } from 'svelte/animate';
  import type { Standing } from '../../../shared/matches.ts';
  import { account } from '../../app/account.svelte.ts';
  import Bar from '../../ui/Bar.svelte';
  import { points } from '../../ui/format.ts';
  import { slide } from '../../ui/motion.ts';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { hasNamesake } from './history.ts';

  interface Props {
    standings: Standing[];
    /** Names lead to profiles, which a player in mid-round doesn't want. */
    linked?: boolean;
    detail: Snippet<[Standing]>;
  }

  const LEADERS = 8;

  let { standings, linked = false, detail }: Props = $props();
  const most = $derived(standings[0]?.points || 1);
  let showsAll = $state(false);
  const isMine = ({ player_id }: Standing): boolean => player_id === account.id;
  const shown = $derived(standings.filter((standing, position) => showsAll || position < LEADERS || isMine(standing)));
</script>

<section class="sheet stack tight" aria-label="Standings">
  <h2>Standings</h2>
  <ol>
    {#each shown as standing (standing.player_id)}
      <li class={{ mine: isMine(standing) }} animate:flip={slide()}>
        <b class="place">{standing.place}</b>
        <div class="field">
          <p>
            <PlayerName player={standing} {linked} tagged={hasNamesake(standings, standing)} /><b class="figure">
              {points(standing.points)}
            </b>
          </p>
          <Bar share={standing.points / most} tone={isMine(standing) ? 'pen' : 'ink'} />
          <div class="note">{@render detail(standing)}</div>
        </div>
      </li>
    {/each}
  </ol>
  {#if shown.length < standings.length}<button class="small" onclick={() => (showsAll = true)}>
      Show all {standings.length}
    </button>{/if}
</section>

<style>
  section {
    padding: 1rem 0.5rem 0.5rem;
  }
  h2 {
    padding-inline: 0.5rem;
    font-size: var(--text-l);
  }
  li {
    display: grid;
    grid-template-columns: 1.6rem 1fr;
    padding: 0.45rem 0.5rem;
    border-radius: var(--radius);
    font-size: var(--text-s);
  }
  .place {
    font: 700 1rem / 1.3 var(--serif);
  }
  p {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
  }
  .figure {
    flex: none;
  }
  .note {
    font-size: var(--text-xs);
  }
</style>
