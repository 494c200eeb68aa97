<script lang="ts">
  import { GAME_LIST } from '../../games/index.ts';
</script>

<ul>
  {#each GAME_LIST as { name: game, title, question, task, unrated } (game)}
    <li class="sheet">
      <p class="eyebrow">{title}</p>
      <h2>{question}</h2>
      <p class="note">{task}</p>
      <p class="row">
        {#if unrated}
          <a class="button primary" href="/play/{game}" aria-label="Play {game}">Play</a>
          <a href="/host?game={game}" aria-label="Host a room of {game}">Host a room</a>
        {:else}
          <a class="button primary" href="/play/{game}/quick" aria-label="Play {game}">Play</a>
          <a href="/play/{game}" aria-label="Practise {game}">Practise</a>
          <a href="/play/{game}/ranked" aria-label="Ranked run of {game}">Ranked run</a>
        {/if}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: var(--gutter);
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding-block: 1.1rem;
  }
  h2 {
    font-size: 1.3125rem;
  }
  .row {
    column-gap: 1.1rem;
    margin-top: auto;
    padding-top: 0.6rem;
    font-size: var(--text-s);
  }
  .primary {
    min-width: 6rem;
    font-size: 1rem;
  }
</style>
