<script lang="ts">
  import { safeText } from '../text/safe-text.ts';

  let { error, retry }: { error: unknown; retry?: () => void } = $props();
</script>

{#if error}
  <div class="row apart" role="alert">
    <p><strong aria-hidden="true">!</strong> {safeText(error instanceof Error ? error.message : String(error))}</p>
    {#if retry}<button type="button" class="small" onclick={retry}>Try again</button>{/if}
  </div>
{/if}

<style>
  div {
    padding: 0.7rem 1rem;
    background: var(--bad-wash);
    border-radius: var(--radius);
  }
  strong {
    margin-right: 0.4rem;
    color: var(--bad);
  }
</style>
