<script lang="ts">
  import Clock from '../../ui/Clock.svelte';
  import { percent, points } from '../../ui/format.ts';
  import type { Solo } from './solo.svelte.ts';

  let { solo }: { solo: Solo } = $props();
  const { state, startingLives, sealed, reviewing, step } = $derived(solo.episode!);
  const item = $derived(reviewing || solo.isOver ? state.step_count : state.step_count + 1);
</script>

<div class="scoreboard">
  <dl>
    <div>
      <dt class="eyebrow">{solo.isOver ? 'Items' : 'Item'}</dt>
      <dd>
        {item}{#if state.match_id}<small>/{state.total_rounds}</small>{/if}
      </dd>
    </div>
    {#if !state.match_id}
      <div>
        <dt class="eyebrow">{solo.game === 'emails' ? 'Health' : 'Lives'}</dt>
        <dd>
          {#if startingLives === null}
            <span role="img" aria-label="No limit">∞</span>
          {:else}
            <span class="lives" role="img" aria-label="{state.lives} of {startingLives}">
              {'♥'.repeat(state.lives!)}{'♡'.repeat(startingLives - state.lives!)}
            </span>
          {/if}
        </dd>
      </div>
    {/if}
    {#if sealed}
      <div>
        <dt class="eyebrow">Score</dt>
        <dd>Sealed</dd>
      </div>
    {:else}
      <div>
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
