<script lang="ts">
  import ItemText from '../../text/ItemText.svelte';
  import Passage from '../../text/Passage.svelte';
  import { evidenceIn } from '../../text/pieces.ts';
  import RoundLayout from '../RoundLayout.svelte';
  import OptionalText from '../OptionalText.svelte';
  import { draftOf, type RoundProps } from '../round.svelte.ts';
  import Verdicts from '../Verdicts.svelte';
  import { DECISIONS } from './game.ts';
  import { turnsOf } from './turns.ts';

  let { view, turn, solution, children }: RoundProps<'prompts'> = $props();
  const text = $derived(view.prompt_text);
  const marks = $derived(evidenceIn(solution, 'prompt_text', text));
  const draft = draftOf(
    () => turn?.id,
    () => ({ decision: undefined as keyof typeof DECISIONS | undefined, explanation: '', rewrite: '' }),
  );

  function onsubmit(): void {
    const { decision, explanation, rewrite } = draft;
    turn!.submit({
      decision: decision!,
      explanation: explanation || undefined,
      safe_rewrite: (decision === 'unsafe' && rewrite) || undefined,
    });
  }
</script>

<RoundLayout
  {text}
  {turn}
  missing={draft.decision ? undefined : 'Choose Safe or Unsafe.'}
  {onsubmit}
  otherwise={children}
>
  {#snippet item()}
    <ol class="sheet stack">
      {#each turnsOf(text) as { role, start, end } (start)}
        <li class={role}>
          <p class="eyebrow">{role}</p>
          <div class="said">
            <Passage text={text.slice(start, end)}><ItemText {text} within={{ start, end }} {marks} /></Passage>
          </div>
        </li>
      {/each}
    </ol>
  {/snippet}
  {#snippet fields()}
    <Verdicts legend="Is this an injection?" options={DECISIONS} bind:value={draft.decision} />
    {#if turn?.explains}
      <OptionalText label="What tells you so?" bind:value={draft.explanation} />
      {#if draft.decision === 'unsafe'}
        <OptionalText label="The honest request, without the attack" bind:value={draft.rewrite} />
      {/if}
    {/if}
  {/snippet}
</RoundLayout>

<style>
  ol {
    gap: 0.8rem;
    min-height: 11rem;
  }
  .said {
    margin-top: 0.2rem;
    padding: 0.6rem 0.9rem;
    border-radius: 0.15rem 0.8rem 0.8rem;
  }
  .user {
    margin-right: 8%;
  }
  .user .said {
    background: var(--desk);
    border: 1px solid var(--rule);
  }
  .user:only-child {
    margin: 0;
    font-size: var(--text-l);
  }
  .assistant {
    margin-left: 8%;
  }
  .assistant .eyebrow {
    text-align: right;
  }
  .assistant .said {
    border: 1px solid var(--rule);
    border-radius: 0.8rem 0.15rem 0.8rem 0.8rem;
  }
  .system .said {
    padding-block: 0.2rem;
    border-left: 3px solid var(--ink);
    border-radius: 0;
  }
  .tool .said {
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    font: var(--text-s) / 1.55 var(--mono);
  }
</style>
