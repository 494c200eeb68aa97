<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shortcutOf } from '../ui/keyboard.ts';

  interface Props {
    busy: boolean;
    /** What is still missing, if anything. */
    missing: string | undefined;
    onsubmit: () => void;
    label?: string;
    children: Snippet;
  }

  let { busy, missing, onsubmit, label = 'Submit', children }: Props = $props();
  let hasTried = $state(false);

  function submit(event: Event): void {
    event.preventDefault();
    hasTried = missing !== undefined;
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
    {busy ? 'Sending…' : label}<kbd aria-hidden="true">Enter</kbd>
  </button>
</form>
