<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GameName } from '../../../shared/games/index.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import { DRILL_ROUNDS } from '../../games/settings.ts';
  import { loadTechniques, titleOf } from '../../games/techniques.svelte.ts';
  import { safeText } from '../../text/safe-text.ts';
  import Load from '../../ui/Load.svelte';
  import Title from '../../ui/Title.svelte';
  import Episode from './Episode.svelte';
  import { SoloPlay } from './solo-play.svelte.ts';

  let { game }: { game: GameName } = $props();
  const techniques = router.query('techniques')?.split(',') ?? [];
  const solo = untrack(() => new SoloPlay(game, `drill:${techniques}`));
  onDestroy(() => solo.leave());

  const start = (): void => solo.start({ techniques, level: 'adaptive', lives: false, total_rounds: DRILL_ROUNDS });
</script>

<Title text="Drill {game}" />
<div class="stack">
  <h1>{GAMES[game].title} drill</h1>
  <Load from={loadTechniques}>
    <ul class="row" aria-label="Techniques">
      {#each new Set(techniques) as id (id)}<li class="tag">{safeText(titleOf(game, id))}</li>{/each}
    </ul>
    <Episode {solo} onstart={start}>
      <h2>{GAMES[game].question}</h2>
      <p>
        A drill deals {DRILL_ROUNDS} items: attacks that use these techniques, mixed with harmless texts that look like them.
      </p>
    </Episode>
  </Load>
</div>

<style>
  h1 {
    font-size: var(--text-xl);
  }
</style>
