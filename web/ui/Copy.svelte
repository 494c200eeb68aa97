<script lang="ts">
  /** Code keeps its lines, and scrolls sideways. */
  let { label, text, isCode = false }: { label: string; text: string; isCode?: boolean } = $props();
  let block: HTMLElement;
  let copied = $state<{ text: string; worked: boolean }>();

  // navigator.clipboard is missing on plain HTTP and refused in frames. This works in both.
  function copy(): void {
    getSelection()?.selectAllChildren(block);
    copied = { text, worked: document.execCommand('copy') };
  }
</script>

<div class="field" role="group" aria-label={label}>
  <div class="row apart">
    <b class="note">{label}</b>
    <button type="button" class="small" aria-live="polite" onclick={copy}>
      {copied?.text !== text ? 'Copy' : copied.worked ? '✓ Copied' : 'Press Ctrl+C'}
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <pre bind:this={block} class={{ isCode }} tabindex="0">{text}</pre>
</div>

<style>
  pre {
    padding: 0.7rem 0.85rem;
    background: var(--shade);
    border-radius: var(--radius);
    max-height: 32rem;
    overflow: auto;
  }
  pre:not(.isCode) {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
