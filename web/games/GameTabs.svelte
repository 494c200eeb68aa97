<script lang="ts">
  import type { GameName } from '../../shared/games/index.ts';
  import { GAME_TITLES } from './index.ts';

  interface Props {
    game: GameName;
    titles?: Record<GameName, string>;
    hrefOf: (game: string) => string;
  }

  let { game, titles = GAME_TITLES, hrefOf }: Props = $props();
</script>

<nav class="row" aria-label="Games">
  {#each Object.entries(titles) as [each, name] (each)}
    <a href={hrefOf(each)} aria-current={each === game && 'page'}>{name}</a>
  {/each}
</nav>

<style>
  nav {
    column-gap: 1.1rem;
    font: 700 clamp(1.15rem, 4vw, var(--text-xl)) var(--serif);
  }
  a {
    color: var(--faint);
    text-decoration: none;
  }
  [aria-current='page'] {
    background: linear-gradient(transparent 55%, var(--highlight) 55% 90%, transparent 90%);
    color: var(--ink);
  }
</style>
