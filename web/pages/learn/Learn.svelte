<script lang="ts">
  import type { GameName } from '../../../shared/games/index.ts';
  import { drillHref } from '../../games/drills.ts';
  import GameTabs from '../../games/GameTabs.svelte';
  import { GAMES } from '../../games/index.ts';
  import Lesson from '../../games/Lesson.svelte';
  import { loadTechniques } from '../../games/techniques.svelte.ts';
  import Load from '../../ui/Load.svelte';
  import Title from '../../ui/Title.svelte';
  import WeakSpots from './WeakSpots.svelte';

  let { game }: { game: GameName } = $props();

  /** The browser looked for the address's anchor before the lessons had come. */
  function showIfLinked(lesson: HTMLElement): void {
    if (location.hash === `#${lesson.id}`) lesson.scrollIntoView();
  }
</script>

<Title text="Learn {game}" />
<h1 class="unseen">Learn {GAMES[game].title}</h1>

<div class="stack loose">
  <GameTabs {game} hrefOf={(each) => `/learn/${each}`} />
  <Load from={loadTechniques}>
    {#snippet children(techniques)}
      <WeakSpots {game} />
      <section class="stack">
        <h2>Lessons</h2>
        <div class="columns">
          {#each techniques[game] as technique (technique.id)}
            <article class="sheet stack tight" id={technique.id} {@attach showIfLinked}>
              <div class="line">
                <h3>{technique.title}</h3>
                <a class="button small" href={drillHref(game, [technique.id])} aria-label="Drill {technique.title}">
                  Drill
                </a>
              </div>
              <Lesson {technique} />
            </article>
          {/each}
        </div>
      </section>
    {/snippet}
  </Load>
</div>

<style>
  .columns {
    align-items: stretch;
  }
</style>
