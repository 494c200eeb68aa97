<script lang="ts">
  import type { Snippet } from 'svelte';
  import { needsFixedWidth } from './fixed-width.ts';

  /** `children` shows `text`. The whole of it gets one font, since a change of font would point at a planted line. */
  let { text, children }: { text: string; children: Snippet } = $props();
</script>

<div class={{ fixed: needsFixedWidth(text) }}>{@render children()}</div>

<style>
  .fixed {
    font: var(--text-s) / 1.6 var(--mono);
    tab-size: 4;
  }
</style>
