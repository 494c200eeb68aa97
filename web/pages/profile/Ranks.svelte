<script lang="ts">
  import type { Profile } from '../../../shared/players.ts';
  import { BOARDS } from '../../../shared/modes.ts';
  import { RATED_TITLES } from '../../games/index.ts';
  import { BOARD_TITLES, boardFigure } from '../../ui/format.ts';

  let { boards }: { boards: Profile['boards'] } = $props();
</script>

<section class="sheet stack tight">
  <h2>Ranks</h2>
  <table>
    <thead><tr><th>Game</th><th>Score</th><th>Rating</th></tr></thead>
    <tbody>
      {#each Object.entries({ all: 'All games', ...RATED_TITLES }) as [game, name] (game)}
        <tr>
          <th scope="row">{name}</th>
          {#each BOARDS as board (board)}
            {const standing = $derived(
              boards.find((each) => each.game === game && each.board === board && !each.archive),
            )}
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
  {#each boards.filter(({ archive }) => archive) as { archive, game, board, value, rank } (`${board} ${archive}`)}
    <p class="note">
      On <a href="/?{new URLSearchParams({ game, board, archive: archive! })}">the closed board {archive}</a>: {BOARD_TITLES[
        board
      ]}
      {boardFigure(board, value)}, #{rank}.
    </p>
  {/each}
  <p class="note">Score comes from ranked runs, and Rating from rated matches. <b>?</b> is provisional.</p>
</section>

<style>
  tr > :first-child {
    padding-left: 0;
    white-space: nowrap;
  }
</style>
