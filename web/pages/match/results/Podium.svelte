<script lang="ts">
  import type { Standing } from '../../../../shared/matches.ts';
  import { safeText } from '../../../text/safe-text.ts';
  import { points } from '../../../ui/format.ts';

  let { standings }: { standings: Standing[] } = $props();
</script>

<ol aria-label="Podium">
  {#each standings.slice(0, 3) as { player_id, name, place, points: earned }, position (player_id)}
    <li style:order={[2, 1, 3][position]}>
      <bdi>{safeText(name)}</bdi>
      <span class="note figure">{points(earned)}</span>
      <b class={{ first: place === 1 }} style:height="{7.5 - 1.5 * place}rem">{place}</b>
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
