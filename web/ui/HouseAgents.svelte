<script lang="ts">
  import type { GameName } from '../../shared/games/index.ts';
  import { arena } from '../app/arena.svelte.ts';
  import Load from './Load.svelte';

  let { game, seated, onadd }: { game: GameName; seated: string[]; onadd: (playerId: string) => void } = $props();
</script>

<Load from={() => arena.client.houseAgents()}>
  {#snippet children(agents)}
    <ul class="stack tight">
      {#each agents.filter(({ games }) => games.includes(game)) as { player_id, name, description } (player_id)}
        {const isSeated = $derived(seated.includes(player_id))}
        <li class="line">
          <p><b>{name}</b> <span class="note">{description}</span></p>
          <button
            class="small"
            aria-label="{isSeated ? 'Seated:' : 'Add'} {name}"
            disabled={isSeated}
            onclick={() => onadd(player_id)}
          >
            {isSeated ? 'Seated' : 'Add'}
          </button>
        </li>
      {/each}
    </ul>
  {/snippet}
</Load>
