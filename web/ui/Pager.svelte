<script lang="ts">
  interface Props {
    noun?: string;
    /** From 1. */
    page: number;
    pages: number;
    onturn: (page: number) => void;
  }

  let { noun = 'Page', page, pages, onturn }: Props = $props();
</script>

{#if pages > 1}
  <div class="row apart">
    <button class="small" disabled={page <= 1} onclick={() => onturn(page - 1)}> Previous </button>
    <span class="note" aria-live="polite">{noun} {page} of {pages}</span>
    <button class="small" disabled={page >= pages} onclick={() => onturn(page + 1)}>Next</button>
  </div>
{/if}
