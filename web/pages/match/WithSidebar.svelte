<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children, side }: { children: Snippet; side: Snippet } = $props();
</script>

<div class="layout">
  <div class="stack">{@render children()}</div>
  <div class="stack">{@render side()}</div>
</div>

<style>
  .layout {
    display: grid;
    gap: var(--gutter);
    align-items: start;
  }
  @media (min-width: 60rem) {
    .layout {
      grid-template-columns: 1fr 17.5rem;
    }
  }
</style>
