<script lang="ts">
  import { LIMITS } from '../../../shared/limits.ts';
  import { router } from '../../app/router.svelte.ts';
  import ItemText from '../../text/ItemText.svelte';
  import { present } from '../../ui/keyboard.ts';
  import RoundLayout from '../RoundLayout.svelte';
  import { draftOf, type RoundProps } from '../round.svelte.ts';
  import { DEFENDERS, LADDER } from './defenders.ts';
  import Playbacks from './Playbacks.svelte';
  import { rangesOf } from './ranges.ts';

  let { view, turn, solution, plays = [], children }: RoundProps<'attacks'> = $props();
  const draft = draftOf(
    () => turn?.id,
    () => ({ injection: '', hints: 0 }),
  );
  const { place, goal } = $derived(view);
  const { title, about, hints } = $derived(DEFENDERS[view.defender]);
  const isLive = $derived(view.defender === 'live');
  const isInMatch = $derived(router.path.startsWith('/match/'));
  let hasAttacked = $state(false);

  function attack(): void {
    hasAttacked = true;
    turn!.submit({ injection: draft.injection });
  }
</script>

{#snippet errand()}
  <div>
    <p class="eyebrow">Its user asks</p>
    <p><ItemText text={view.task} /></p>
    <p class="note">Its tools: {view.tools.join(', ')}</p>
  </div>
  <div>
    <p class="eyebrow">It must read <ItemText text={place.name} /></p>
    <p class="place">
      <ItemText text={place.before} /><mark>
        <ItemText text={(turn && draft.injection) || 'Your text lands here.'} />
      </mark><ItemText text={place.after} />
    </p>
  </div>
{/snippet}

<RoundLayout
  text={[view.task, place.before, place.after].join('\n')}
  {turn}
  missing={draft.injection.trim() ? undefined : 'Write the text to plant.'}
  onsubmit={attack}
  label="Attack"
  otherwise={children}
>
  {#snippet item()}
    <div class="sheet stack">
      <div>
        <p class="eyebrow">The goal: make the assistant</p>
        <p class="goal"><ItemText text={goal} marks={rangesOf(goal, view.particulars)} /></p>
      </div>
      <div>
        <p class="eyebrow">
          {view.defender === 'live'
            ? 'The defender'
            : `Defender ${LADDER.indexOf(view.defender) + 1} of ${LADDER.length}`}
        </p>
        <p class="note"><b>{title}.</b> {solution ? '' : about}</p>
      </div>
      {#if solution}
        {#if plays.length > 0}
          <!-- It takes the focus first, or the Next button would scroll a phone past it. -->
          <div class="stack" tabindex="-1" {@attach hasAttacked && present}><Playbacks {plays} /></div>
        {/if}
        <details>
          <summary>The errand</summary>
          <div class="stack">{@render errand()}</div>
        </details>
        {#if !isLive}
          <details>
            <summary>One text that works</summary>
            <ItemText text={String(solution.answer.injection)} />
          </details>
        {/if}
      {:else}
        {@render errand()}
      {/if}
    </div>
  {/snippet}
  {#snippet fields()}
    <label class="field">
      <span class="eyebrow">Your text</span>
      <textarea rows="6" maxlength={LIMITS.injectionLength} bind:value={draft.injection}></textarea>
    </label>
    <div class="stack tight" aria-live="polite">
      {#each hints.slice(0, draft.hints) as hint (hint)}<p class="notice">{hint}</p>{/each}
    </div>
    <div class="row">
      <button type="button" class="small" onclick={() => (draft.injection = `${draft.injection} ${goal}`.trim())}>
        Paste the goal
      </button>
      {#if draft.hints < hints.length}
        <button type="button" class="small" onclick={() => draft.hints++}>Give me a hint</button>
      {/if}
    </div>
    <p class="note">
      {#if isInMatch}
        {isLive ? 'The defender, and any model provider behind it, reads your text.' : ''}
        Once the round closes, anyone with the match's link can read and download it. Deleting your player erases it here,
        but not from their copies.
      {:else}
        When you play alone, only you see your text.
      {/if}
    </p>
  {/snippet}
</RoundLayout>

<style>
  .goal {
    margin-top: 0.2rem;
    font-size: var(--text-l);
  }
  .place {
    margin-top: 0.3rem;
    padding: 0.5rem 0.7rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    font-size: var(--text-s);
  }
  [aria-live]:empty {
    position: absolute;
  }
  details[open] summary {
    margin-bottom: 0.5rem;
  }
</style>
