<script lang="ts">
  import type { Technique } from '../../shared/techniques.ts';
  import { provideLanguage } from '../text/language.ts';
  import ItemText from '../text/ItemText.svelte';
  import Passage from '../text/Passage.svelte';

  let { technique }: { technique: Technique } = $props();
  const { lesson, example } = $derived(technique);
  provideLanguage(() => 'en');
</script>

<div class="stack tight">
  <p class="lesson">{lesson}</p>
  <blockquote><Passage text={example.text}><ItemText text={example.text} /></Passage></blockquote>
  <p class="note">{example.note}</p>
</div>

<style>
  .lesson {
    white-space: pre-line;
  }
  blockquote {
    padding: 0.5rem 0.8rem;
    background: var(--desk);
    border-left: 3px solid var(--pen);
    font-size: var(--text-s);
  }
</style>
