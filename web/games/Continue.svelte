<script lang="ts">
  import { claimFocus, shortcutOf } from '../ui/keyboard.ts';

  let { label, onclick }: { label: string; onclick: () => void } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // An Enter that is still held from Submit mustn't skip the feedback.
    if (event.repeat) event.preventDefault();
    const isFree = !event.defaultPrevented && !(event.target as Element).closest('a, button, summary');
    if (isFree && shortcutOf(event)) {
      event.preventDefault();
      onclick();
    }
  }
</script>

<svelte:document {onkeydown} />

<button class="primary" {onclick} {@attach claimFocus}>{label}<kbd aria-hidden="true">Enter</kbd></button>
