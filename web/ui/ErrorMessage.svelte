<script lang="ts">
  import { safeText } from '../text/safe-text.ts';
  import { sentenceFor, type Sentences } from './sentences.ts';

  let { error, sentences, retry }: { error: unknown; sentences?: Sentences; retry?: () => void } = $props();

  // The sentence is for the player. The cause is for whoever they report it to.
  $effect(() => {
    if (error instanceof Error) console.warn(error);
  });
</script>

{#if error}
  <div class="row apart" role="alert">
    <p><strong aria-hidden="true">!</strong> {safeText(sentenceFor(error, sentences))}</p>
    {#if retry}<button type="button" class="small" onclick={retry}>Try again</button>{/if}
  </div>
{/if}

<style>
  div {
    padding: 0.7rem 1rem;
    background: var(--bad-wash);
    border-radius: var(--radius);
  }
  strong {
    margin-right: 0.4rem;
    color: var(--bad);
  }
</style>
