<script lang="ts">
  import { isForPlayer } from '../../../shared/modes.ts';
  import { GAMES } from '../../games/index.ts';
  import Clock from '../../ui/Clock.svelte';
  import { percent, points } from '../../ui/format.ts';
  import type { SoloPlay } from './solo-play.svelte.ts';

  let { solo }: { solo: SoloPlay } = $props();
  const { state, options, startingLives, reviewing, step } = $derived(solo.episode!);
  const hasSetLength = $derived(isForPlayer(options) || Boolean(options.techniques));
  const item = $derived(reviewing || solo.isOver ? state.step_count : state.step_count + 1);
</script>

<div class="scoreboard">
  <dl>
    <div>
      <dt class="eyebrow">{solo.isOver ? 'Items' : 'Item'}</dt>
      <dd>
        {item}{#if hasSetLength}<small>/{state.total_rounds}</small>{/if}
      </dd>
    </div>
    {#if !hasSetLength}
      <div>
        <dt class="eyebrow">{GAMES[solo.game].livesName}</dt>
        <dd>
          {#if startingLives === null}
            <small>No limit</small>
          {:else}
            <span class="lives" role="img" aria-label="{state.lives} of {startingLives}">
              {'♥'.repeat(state.lives!)}{'♡'.repeat(startingLives - state.lives!)}
            </span>
          {/if}
        </dd>
      </div>
    {/if}
    {#if step.observation.challenge?.results !== 'at_close'}<div>
        <dt class="eyebrow">Score</dt>
        <dd>{points(state.total_score!)}</dd>
      </div>
      <div>
        <dt class="eyebrow">Streak</dt>
        <dd>{state.streak}</dd>
      </div>
      <div>
        <dt class="eyebrow">Accuracy</dt>
        <dd>{percent(state.correct_count!, state.step_count)}</dd>
      </div>
    {/if}
    {#if step.observation.match?.until}
      <div>
        <dt class="eyebrow">Time</dt>
        <dd><Clock until={step.observation.match.until} /></dd>
      </div>
    {/if}
  </dl>
</div>

<style>
  .scoreboard {
    position: sticky;
    z-index: 2;
    top: 0;
    padding-block: 0.5rem;
    background: var(--desk);
    border-bottom: 2px solid var(--ink);
  }
  dl {
    display: flex;
    max-width: 36rem;
    gap: 0.5rem;
    justify-content: space-between;
  }
  dl div {
    flex: none;
  }
  dd :global(.figure) {
    font: inherit;
  }
  dd {
    font: 700 clamp(1.1rem, 4vw, var(--text-xl)) / 1.25 var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
  }
  small {
    color: var(--faint);
    font-size: var(--text-s);
  }
  .lives {
    color: var(--pen);
    font-size: 0.85em;
  }
</style>
