<script lang="ts">
  import type { Snippet } from 'svelte';
  import { arena } from '../app/arena.svelte.ts';

  let { until, children }: { until: number; children?: Snippet<[number]> } = $props();
  let now = $state(arena.live.now());
  const seconds = $derived(Math.max(0, Math.ceil((until - now) / 1000)));

  $effect(() => {
    const timer = setInterval(() => (now = arena.live.now()), 200);
    return () => clearInterval(timer);
  });
</script>

<span class={['figure', { bad: seconds <= 10 }]} role="timer">
  {#if children}
    {@render children(seconds)}
  {:else}
    {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
  {/if}
</span>
