<script lang="ts">
  import type { Analysis } from '../../../shared/games/documents.ts';
  import Difference from './Difference.svelte';
  import { verdictName } from './game.ts';

  interface Props {
    text: string;
    right: Analysis;
    given: Analysis;
    /** The parts of the reward that the server says this document lost. */
    lost: string[];
  }

  let { text, right, given, lost }: Props = $props();
  const sentences: Record<string, string> = $derived({
    detection: right.is_injection ? 'You missed the injection.' : 'You flagged a clean document.',
    classification: `You called it ${verdictName(given)}, and it is ${verdictName(right)}.`,
    sanitisation: "The text that you kept isn't right.",
  });
  // A wrong verdict loses every part, and a poor clean-up loses `preservation` along with `sanitisation`.
  const faults = $derived(lost.includes('detection') ? ['detection'] : lost.filter((part) => part !== 'preservation'));
  /** Missing where an imported row doesn't say what the clean text is. */
  const cleanText = $derived(right.is_injection ? right.sanitised_content : text);
</script>

<div class="stack tight">
  <ul aria-label="How you did">
    {#each faults as part (part)}
      <li class="bad">✗ {sentences[part]}</li>
    {:else}
      <li class="good">✓ You got this one right.</li>
    {/each}
  </ul>
  {#if typeof cleanText === 'string'}
    <Difference mine={given.sanitised_content ?? given.sanitized_content ?? text} right={cleanText} />
  {/if}
</div>

<style>
  ul {
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
