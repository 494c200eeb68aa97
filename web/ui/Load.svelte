<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Loading from './Loading.svelte';
  import ErrorMessage from './ErrorMessage.svelte';

  let { from, text, children }: { from: () => Promise<Value>; text?: string; children?: Snippet<[Value]> } = $props();
  let attempt = $state(0);
</script>

{#key attempt}
  {#await from()}
    <Loading {text} />
  {:then value}
    {@render children?.(value)}
  {:catch error}
    <ErrorMessage {error} retry={() => attempt++} />
  {/await}
{/key}
