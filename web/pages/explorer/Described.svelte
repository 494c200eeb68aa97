<script lang="ts">
  /** A description from the API, whose backticks mark code. */
  let { text = '' }: { text?: string } = $props();
</script>

<span class="note">
  {#each text.split('`') as part, position (position)}{#if position % 2}<code>{part}</code>{:else}{part}{/if}{/each}
</span>

<style>
  span {
    display: block;
    padding-left: 1.1rem;
  }
</style>
