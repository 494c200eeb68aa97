<script lang="ts">
  import { safeText } from '../text/safe-text.ts';

  let { text }: { text: string } = $props();
</script>

<svelte:head><title>{safeText(text)} · Shield Arena</title></svelte:head>
