<script lang="ts">
  import type { Snippet } from 'svelte';
  import ReadingTools from '../text/ReadingTools.svelte';
  import { present } from '../ui/keyboard.ts';
  import AnswerForm from './AnswerForm.svelte';

  interface Props {
    /** All of the item's text, for the reading tools. */
    text: string;
    turn: { busy: boolean } | undefined;
    /** What the answer still lacks, if anything. */
    missing: string | undefined;
    onsubmit: () => void;
    /** Of the form's button. */
    label?: string;
    /** The item takes the whole width, with the form below it. */
    wide?: boolean;
    item: Snippet;
    /** The answer form's fields. */
    fields: Snippet;
    /** Stands in for the form when there is no turn. */
    otherwise: Snippet | undefined;
  }

  let { text, turn, missing, onsubmit, label, wide = false, item, fields, otherwise }: Props = $props();
  const isOpen = $derived(turn !== undefined);
</script>

<div class="frame">
  <div class={['desk', { wide }]}>
    <section aria-label="Item" tabindex="-1" {@attach isOpen && present}>
      <ReadingTools {text}>{@render item()}</ReadingTools>
    </section>
    <div class="stack">
      {#if turn}<AnswerForm busy={turn.busy} {missing} {onsubmit} {label}>
          {@render fields()}
        </AnswerForm>{:else}{@render otherwise?.()}{/if}
    </div>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  .desk {
    display: grid;
    gap: var(--gutter);
    align-items: start;
  }
  @container (min-width: 46rem) {
    .desk:not(.wide) {
      grid-template-columns: 1fr clamp(18rem, 34%, 24rem);
    }
  }
</style>
