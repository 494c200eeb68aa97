<script lang="ts">
  import { claimFocus, shortcutOf } from './keyboard.ts';

  /** The second half of a double tap, or of a double Enter, lands on whatever has just appeared. */
  const DOUBLE_TAP_MS = 500;

  interface Props {
    label: string;
    onclick: () => void;
    /** Whether Enter presses it from anywhere on the page. */
    takesEnter?: boolean;
  }

  let { label, onclick, takesEnter = true }: Props = $props();
  let isNew = $state(true);

  $effect(() => {
    const timer = setTimeout(() => (isNew = false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  });

  function press(): void {
    if (!isNew) onclick();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !takesEnter) return;
    // An Enter that is still held from Submit mustn't skip the feedback.
    if (event.repeat) event.preventDefault();
    const isFree = !event.defaultPrevented && !(event.target as Element).closest('a, button, summary');
    if (isFree && shortcutOf(event)) {
      event.preventDefault();
      press();
    }
  }
</script>

<svelte:document {onkeydown} />

<button class="primary" aria-disabled={isNew} onclick={press} {@attach takesEnter && claimFocus}>
  {label}{#if takesEnter}<kbd aria-hidden="true">Enter</kbd>{/if}
</button>
