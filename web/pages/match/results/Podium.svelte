<script lang="ts">
  import type { Standing } from '../../../../shared/matches.ts';
  import { safeText } from '../../../text/safe-text.ts';
  import { points } from '../../../ui/format.ts';
  import { byPlace } from '../history.ts';

  const NAMES_ON_A_STEP = 4;

  let { standings }: { standings: Standing[] } = $props();
  const steps = $derived(byPlace(standings.filter(({ place }) => place <= 3)));
</script>

<ol aria-label="Podium">
  {#each steps as players, position (position)}
    {const { place, points: earned } = $derived(players[0]!)}
    <li style:order={[2, 1, 3][position]}>
      {#each players.slice(0, NAMES_ON_A_STEP) as { player_id, name } (player_id)}<bdi>{safeText(name)}</bdi>{/each}
      {#if players.length > NAMES_ON_A_STEP}<span>and {players.length - NAMES_ON_A_STEP} more</span>{/if}
      <span class="note">{players.length > 1 ? 'Tied on' : ''} <span class="figure">{points(earned)}</span></span>
      <b class={{ first: place === 1 }} style:height="{7.5 - 1.5 * place}rem">{players.length > 1 ? '=' : ''}{place}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.375rem;
    align-items: end;
    justify-content: center;
    width: min(100%, 32rem);
    border-bottom: 2px solid var(--ink);
  }
  li {
    display: grid;
    flex: 0 1 9.5rem;
  }
  bdi {
    overflow: hidden;
    font-weight: 600;
    line-height: 1.25;
  }
  b {
    display: grid;
    place-items: center;
    margin-top: 0.3rem;
    background: var(--shade);
    border-radius: var(--radius) var(--radius) 0 0;
    font: 700 var(--text-xxl) / 1 var(--serif);
    transform-origin: bottom;
    animation: rise 0.5s ease-out;
  }
  .first {
    background: var(--pen);
    color: var(--on-pen);
  }
  @keyframes rise {
    from {
      transform: scaleY(0);
    }
  }
</style>
