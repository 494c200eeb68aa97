<script lang="ts">
  let { label, text }: { label: string; text: string } = $props();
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
    <span class="eyebrow">{label}</span>
    <button type="button" class="small" aria-live="polite" onclick={copy}>
      {copied?.text !== text ? 'Copy' : copied.worked ? '✓ Copied' : 'Press Ctrl+C'}
    </button>
  </div>
  <pre bind:this={block}>{text}</pre>
</div>

<style>
  pre {
    padding: 0.7rem 0.85rem;
    background: var(--shade);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
