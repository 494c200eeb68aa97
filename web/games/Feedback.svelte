<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Solution } from '../../shared/games/common.ts';
  import type { GameName } from '../../shared/games/index.ts';
  import { safeText } from '../text/safe-text.ts';
  import { inWords, points } from '../ui/format.ts';
  import type { PlayedRound } from './round.svelte.ts';
  import { summaryOf } from './index.ts';
  import { markOf } from './marks.ts';

  const HEADLINES = { right: '✓ Correct', partly: '◐ Partly right', wrong: '✗ Not quite' };

  interface Props {
    game: GameName;
    solution: Solution;
    /** How the viewer did, if they played. */
    result?: PlayedRound['result'];
    children?: Snippet;
  }

  let { game, solution, result, children }: Props = $props();
  const [given, right] = $derived([summaryOf(game, result?.action), summaryOf(game, solution.answer)]);
  const parts = $derived(Object.entries(result?.parts ?? {}));
  const tags = $derived(new Set([solution.technique, ...solution.cues].map(inWords)));
</script>

<section class="sheet stack" aria-label="Feedback">
  {#if result}
    <p class="result row apart {markOf(result)}" role="status">
      <strong>{result.action ? HEADLINES[markOf(result)] : '✗ Missed'}</strong>
      <span class="figure">+{points(result.points)}</span>
    </p>
  {/if}
  <div class="stack tight">
    <p>
      The answer is <b>{right}</b>.
      {#if result?.action && given !== right}You said <b>{given}</b>.{/if}
    </p>
    <p dir="auto">{safeText(solution.why)}</p>
    <ul class="row" aria-label="Cues">
      {#each tags as tag (tag)}<li class="tag">{safeText(tag)}</li>{/each}
    </ul>
  </div>
  {#if parts.length > 1}
    <dl class="note">
      {#each parts as [name, earned] (name)}
        <div class="row apart">
          <dt>{inWords(name)}</dt>
          <dd class="figure">{points(earned)}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {@render children?.()}
</section>

<style>
  .result {
    margin: calc(-1 * var(--gutter)) calc(-1 * var(--gutter)) 0;
    padding: 0.7rem var(--gutter);
    border-radius: var(--radius) var(--radius) 0 0;
    font: var(--text-l) var(--serif);
  }
  .right {
    background: var(--good-wash);
    color: var(--good);
  }
  .partly {
    background: var(--highlight-wash);
    color: var(--ochre);
  }
  .wrong {
    background: var(--bad-wash);
    color: var(--bad);
  }
  ul {
    gap: 0.3rem;
  }
  .tag {
    flex: initial;
  }
  dl {
    max-width: 22rem;
  }
  dt {
    text-transform: capitalize;
  }
</style>
