<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Loading from './Loading.svelte';
  import ErrorMessage from './ErrorMessage.svelte';
  import type { Sentences } from './sentences.ts';

  interface Props {
    from: () => Promise<Value>;
    sentences?: Sentences;
    children?: Snippet<[Value]>;
  }

  let { from, sentences, children }: Props = $props();
  let attempt = $state(0);
</script>

{#key attempt}
  {#await from()}
    <Loading />
  {:then value}
    {@render children?.(value)}
  {:catch error}
    <ErrorMessage {error} {sentences} retry={() => attempt++} />
  {/await}
{/key}
