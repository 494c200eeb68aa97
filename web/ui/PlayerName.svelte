<script lang="ts">
  import type { Identity } from '../../shared/players.ts';
  import { arena } from '../app/arena.svelte.ts';
  import { safeText } from '../text/safe-text.ts';

  let { player, linked = true }: { player: Identity; linked?: boolean } = $props();
  const name = $derived(safeText(player.name));
</script>

<span class="player">
  {#if linked}
    <a class="name" href="/players/{player.player_id}" title={name}><bdi>{name}</bdi></a>
  {:else}
    <bdi class="name" title={name}>{name}</bdi>
  {/if}
  {#if player.player_id === arena.me?.player_id}
    <span class="tag you">you</span>
  {:else if player.kind !== 'human'}
    <span class="tag {player.kind}">{player.kind}</span>
  {/if}
</span>

<style>
  .player {
    display: inline-flex;
    gap: 0.4rem;
    align-items: center;
    max-width: 100%;
    vertical-align: bottom;
  }
  .name {
    overflow: hidden;
    font-weight: 600;
    text-decoration: none;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .you {
    background: var(--ink);
    border-color: var(--ink);
    color: var(--paper);
  }
  .agent {
    border-color: currentColor;
    color: var(--blue);
  }
</style>
