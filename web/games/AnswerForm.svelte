<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shortcutOf } from '../ui/keyboard.ts';

  interface Props {
    busy: boolean;
    /** What is still missing, if anything. */
    missing: string | undefined;
    onsubmit: () => void;
    children: Snippet;
  }

  let { busy, missing, onsubmit, children }: Props = $props();
  let hasTried = $state(false);

  function submit(event: Event): void {
    event.preventDefault();
    hasTried = true;
    if (!missing && !busy) onsubmit();
  }

  function onkeydown(event: KeyboardEvent): void {
    const isPlainEnter = shortcutOf(event) === 'enter' && !(event.target as Element).closest('a, button, summary');
    if (isPlainEnter || (event.key === 'Enter' && (event.ctrlKey || event.metaKey))) submit(event);
  }
</script>

<svelte:document {onkeydown} />

<form class="sheet stack" aria-label="Your answer" onsubmit={submit}>
  {@render children()}
  {#if hasTried && missing}<p class="bad" role="alert">{missing}</p>{/if}
  <button class="primary" aria-disabled={busy}>
    {busy ? 'Sending…' : 'Submit'}<kbd aria-hidden="true">Enter</kbd>
  </button>
</form>
