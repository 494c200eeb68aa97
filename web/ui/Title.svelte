<script lang="ts">
  import { inert } from '../text/inert.ts';

  let { text }: { text: string } = $props();
</script>

<svelte:head><title>{inert(text)} · Shield Arena</title></svelte:head>
