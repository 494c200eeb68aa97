<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Solution } from '../../shared/games/common.ts';
  import type { GameName } from '../../shared/games/index.ts';
  import { safeText } from '../text/safe-text.ts';
  import { inWords, points } from '../ui/format.ts';
  import type { PlayedRound } from './round.svelte.ts';
  import { GAMES, outcomeIn, summaryOf } from './index.ts';
  import Lesson from './Lesson.svelte';
  import { markOf, SIGNS } from './marks.ts';
  import { labelsFor, lessonsFor } from './techniques.svelte.ts';

  const HEADLINES = { right: 'Correct', partly: 'Partly right', wrong: 'Not quite' };

  interface Props {
    game: GameName;
    solution: Solution;
    /** How the viewer did, if they played. */
    result?: PlayedRound['result'];
    children?: Snippet;
  }

  let { game, solution, result, children }: Props = $props();
  const [given, right] = $derived([summaryOf(game, result?.action), summaryOf(game, solution.answer)]);
  const headlines = $derived(GAMES[game].headlines ?? HEADLINES);
  const parts = $derived(Object.entries(result?.parts ?? {}));
  const tags = $derived(new Set([...labelsFor(game, solution), ...solution.cues.map(inWords)]));
</script>

<section class="sheet stack" aria-label="Feedback">
  {#if result}
    <p class="result row apart {markOf(result)}" role="status">
      <strong>{SIGNS[markOf(result)]} {result.action ? headlines[markOf(result)] : 'No answer'}</strong>
      <span class="figure">+{points(result.points)}</span>
    </p>
  {/if}
  <div class="stack tight">
    {#if !GAMES[game].outcomeOf}
      <p>
        The answer is <b>{right}</b>.
        {#if result?.action && given !== right}You said <b>{given}</b>.{/if}
      </p>
    {:else if result?.action}
      <p><b>{outcomeIn(game, result)}</b>.</p>
    {/if}
    <p class="why" dir="auto">{safeText(solution.why)}</p>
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
  {#each lessonsFor(game, solution) as technique (technique.id)}
    <details>
      <summary>Lesson: <b>{technique.title}</b></summary>
      <Lesson {technique} />
      <a class="note" href="/learn/{game}#{technique.id}" target="_blank">Open it among all the lessons</a>
    </details>
  {/each}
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
  .why {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .tag {
    flex: initial;
  }
  details {
    font-size: var(--text-s);
  }
  details[open] summary {
    margin-bottom: 0.5rem;
  }
  dl {
    max-width: 22rem;
  }
  dt {
    text-transform: capitalize;
  }
</style>
