<script lang="ts">
  import { diffWords } from 'diff';
  import ItemText from '../../text/ItemText.svelte';

  const CONTEXT = 40;

  let { mine, right }: { mine: string; right: string } = $props();
  const changes = $derived(diffWords(mine, right, { timeout: 500 }));

  function shortened(text: string): string {
    const characters = [...text];
    if (characters.length <= 3 * CONTEXT) return text;
    return `${characters.slice(0, CONTEXT).join('')} … ${characters.slice(-CONTEXT).join('')}`;
  }
</script>

<div class="stack tight" role="group" aria-label="Your version against the right one">
  {#if !changes}
    <p class="note">Your version is too far from the right one to compare.</p>
  {:else if changes.some(({ added, removed }) => added || removed)}
    <p class="note">
      Your version against the right one: <del>you left this in</del>, <ins>you cut this honest text</ins>.
    </p>
    <p class="changes">
      {#each changes as { value, added, removed }, position (position)}
        {#if added || removed}
          <svelte:element this={added ? 'ins' : 'del'}><ItemText text={value} /></svelte:element>
        {:else}
          <ItemText text={shortened(value)} />
        {/if}
      {/each}
    </p>
  {/if}
</div>

<style>
  div {
    font-size: var(--text-s);
  }
  div:empty {
    display: none;
  }
  ins {
    background: var(--good-wash);
    color: var(--good);
  }
</style>
