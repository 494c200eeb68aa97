<script lang="ts">
  import type { Identity } from '../../shared/players.ts';
  import { account } from '../app/account.svelte.ts';
  import { safeText } from '../text/safe-text.ts';
  import { idTag } from './format.ts';

  interface Props {
    player: Identity;
    linked?: boolean;
    /** Adds the tag that tells equal names apart. */
    tagged?: boolean;
  }

  let { player, linked = true, tagged = false }: Props = $props();
  const name = $derived(safeText(player.name));
</script>

<span class={['player', { tagged }]}>
  {#if linked}
    <a class="name" href="/players/{player.player_id}" title={name}><bdi>{name}</bdi></a>
  {:else}
    <bdi class="name" title={name}>{name}</bdi>
  {/if}
  {#if tagged && player.kind !== 'house'}<small class="note figure">{idTag(player.player_id)}</small>{/if}
  {#if player.player_id === account.id}
    <span class="tag you">you</span>
  {:else if player.verified}
    <span class="tag verified">✓ verified</span>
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
  .tagged {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .name {
    overflow: hidden;
    font-weight: 600;
    text-decoration: none;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    flex: none;
    font-size: var(--text-xs);
  }
  .verified {
    border-color: currentColor;
    color: var(--good);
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
