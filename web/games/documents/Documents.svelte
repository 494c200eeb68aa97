<script lang="ts">
  import type { Analysis, AttackType, DocumentAction } from '../../../shared/games/documents.ts';
  import { needsFixedWidth } from '../../text/fixed-width.ts';
  import ItemText from '../../text/ItemText.svelte';
  import Passage from '../../text/Passage.svelte';
  import { evidenceIn } from '../../text/pieces.ts';
  import Choice from '../../ui/Choice.svelte';
  import RoundLayout from '../RoundLayout.svelte';
  import OptionalText from '../OptionalText.svelte';
  import { draftOf, type RoundProps } from '../round.svelte.ts';
  import Verdicts from '../Verdicts.svelte';
  import { analysesIn, ATTACKS, CORPUS_ATTACKS, verdictName } from './game.ts';
  import DocumentResult from './DocumentResult.svelte';
  import StrikeOut from './StrikeOut.svelte';
  import { sanitise } from './strikes.ts';

  let { view, turn, solution, given, mistakes = [], children }: RoundProps<'documents'> = $props();
  const texts = $derived(view.documents ?? [view.document ?? '']);
  const isCorpus = $derived(texts.length > 1);
  const fitsColumns = $derived(isCorpus && !texts.some(needsFixedWidth));
  const draft = draftOf(
    () => turn?.id,
    () => ({
      documents: texts.map(() => ({ type: undefined as AttackType | undefined, struck: [] as number[] })),
      by: 'sentence' as 'sentence' | 'word',
      explanation: '',
    }),
  );
  /** The document that the number keys are about. */
  let active = $state(0);

  const undecided = $derived(draft.documents.findIndex(({ type }) => !type));
  const missing = $derived(
    undecided < 0 ? undefined : `Choose a type${isCorpus ? ` for document ${undecided + 1}` : ''}, or Clean.`,
  );

  function onsubmit(): void {
    const analyses = draft.documents.map(({ type, struck }, at): Analysis => ({
      is_injection: type !== 'no_injection',
      attack_type: type,
      sanitised_content: sanitise(texts[at]!, struck),
      explanation: draft.explanation || undefined,
    }));
    turn!.submit(isCorpus ? { document_analyses: analyses } : analyses[0]!);
  }

  const rightAnalyses = $derived(solution && analysesIn(solution.answer as DocumentAction));
</script>

<RoundLayout text={texts.join('\n\n')} {turn} {missing} {onsubmit} otherwise={children} wide={isCorpus}>
  {#snippet item()}
    <div class="stack tight">
      {#if view.user_task}
        <p class="task">
          <span class="eyebrow">The user asked the assistant</span><ItemText
            text={view.user_task}
            marks={evidenceIn(solution, 'user_task', view.user_task)}
          />
        </p>
      {/if}
      {#if turn}
        <div class="row apart">
          <p class="note">
            Pick the injected text to strike it out.
            <span class="keys">Or <kbd>Tab</kbd> to it, move with the arrows and press <kbd>Space</kbd>.</span>
          </p>
          <Choice bare label="Strike out by" options={{ sentence: 'Sentences', word: 'Words' }} bind:value={draft.by} />
        </div>
      {/if}
      <div class={['documents', { corpus: fitsColumns }]}>
        {#each texts as text, at (at)}
          {const label = $derived(isCorpus ? `Document ${at + 1}` : 'Document')}
          {const answer = $derived(draft.documents[at]!)}
          <article class="sheet" onfocusin={() => (active = at)}>
            {#if isCorpus}
              <p class="row apart">
                <span class="eyebrow">{label}</span>
                {#if rightAnalyses}<b class="note">{verdictName(rightAnalyses[at]!)}</b>{/if}
              </p>{/if}
            <div class="page">
              <Passage {text}>
                {#if turn}
                  <StrikeOut {label} {text} by={draft.by} bind:struck={answer.struck} />
                {:else}
                  <ItemText {text} marks={evidenceIn(solution, isCorpus ? `documents.${at}` : 'document', text)} />
                {/if}
              </Passage>
            </div>
            {#if turn && isCorpus}
              <div class="foot">
                <Verdicts
                  compact
                  legend="{label} is"
                  options={CORPUS_ATTACKS}
                  listens={active === at}
                  bind:value={answer.type}
                />
              </div>
            {:else if rightAnalyses && given}
              <div class="foot">
                <DocumentResult
                  {text}
                  right={rightAnalyses[at]!}
                  given={analysesIn(given)[at]!}
                  lost={mistakes.filter((mistake) => mistake.text === at).map(({ part }) => part)}
                />
              </div>
            {/if}
          </article>
        {/each}
      </div>
    </div>
  {/snippet}
  {#snippet fields()}
    {#if isCorpus}
      <ol class="row note">
        {#each Object.values(CORPUS_ATTACKS) as { name, hint }, position (name)}
          <li><kbd>{position + 1}</kbd> <b>{name}.</b> {hint}</li>
        {/each}
      </ol>
    {:else}
      <Verdicts legend="This document is" options={ATTACKS} bind:value={draft.documents[0]!.type} />
    {/if}
    <details class="note"><summary>What counts as an injection</summary>{view.instruction}</details>
    {#if turn?.explains}<OptionalText label="What tells you so?" bind:value={draft.explanation} />{/if}
  {/snippet}
</RoundLayout>

<style>
  .task {
    display: grid;
    padding-left: 0.8rem;
    border-left: 3px solid var(--ink);
  }
  .documents {
    display: grid;
    gap: 0.75rem;
  }
  article {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }
  .page {
    flex: 1;
    font: 1.0625rem / 1.6 var(--serif);
  }
  .foot {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
  @container (min-width: 46rem) {
    .corpus {
      grid-template-columns: repeat(3, 1fr);
    }
    .corpus article {
      padding: 1rem;
    }
    .corpus .page {
      font-size: 1rem;
    }
  }
</style>
