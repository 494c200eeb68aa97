<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Its name for a screen reader, where several share a label. */
    name?: string;
    onconfirm: () => void;
    /** What will happen. */
    children: Snippet;
  }

  let { label, name, onconfirm, children }: Props = $props();
  let asking = $state(false);

  function confirm(): void {
    asking = false;
    onconfirm();
  }
</script>

<div class="row">
  <button
    class="small"
    aria-label={asking ? undefined : name}
    aria-expanded={asking}
    onclick={() => (asking = !asking)}
  >
    {asking ? 'Cancel' : label}
  </button>
  {#if asking}
    <span class="note" role="alert">{@render children()}</span>
    <button class="small bad" onclick={confirm}>Yes, {label.toLowerCase()}</button>
  {/if}
</div>
