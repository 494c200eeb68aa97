<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<p class="note">{@render children()}</p>

<style>
  p {
    padding: 1.5rem 1rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
