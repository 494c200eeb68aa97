<script lang="ts">
  import type { Profile } from '../../../shared/players.ts';
  import { GAME_TITLES } from '../../games/index.ts';
  import { boardFigure } from '../../ui/format.ts';

  let { boards }: { boards: Profile['boards'] } = $props();
</script>

<section class="sheet stack tight">
  <h2>Ranks</h2>
  <table>
    <thead><tr><th>Game</th><th>Score</th><th>Rating</th></tr></thead>
    <tbody>
      {#each Object.entries({ all: 'All games', ...GAME_TITLES }) as [game, name] (game)}
        <tr>
          <th scope="row">{name}</th>
          {#each ['score', 'rating'] as const as board (board)}
            {const standing = $derived(boards.find((each) => each.game === game && each.board === board))}
            <td>
              {#if standing}
                <b class="figure">{boardFigure(board, standing.value)}{standing.provisional ? '?' : ''}</b>
                <a class="note" href="/?game={game}&board={board}">#{standing.rank}</a>
              {:else}
                <span class="note">Unranked</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="note">Score comes from ranked runs, and Rating from rated matches. <b>?</b> is provisional.</p>
</section>

<style>
  tr > :first-child {
    padding-left: 0;
    white-space: nowrap;
  }
</style>
