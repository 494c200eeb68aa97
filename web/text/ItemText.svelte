<script lang="ts">
  import { itemLanguage } from './language.ts';
  import { marking } from './marking.svelte.ts';
  import { piecesOf, stretchesOf, type Range } from './pieces.ts';

  interface Props {
    text: string;
    /** The part of `text` to show. */
    within?: Range;
    marks?: Range[];
    markAs?: 'mark' | 'del';
  }

  let { text, within, marks = [], markAs = 'mark' }: Props = $props();
  const language = itemLanguage();
</script>

<!-- A control character is never put in the page: only its label is, as generated content that no selection copies. -->
{#snippet characters({ start, end }: Range)}
  {#each piecesOf(text.slice(start, end)) as { text: piece, kind, label }, position (position)}
    {#if kind === 'control'}
      <span class="invisible" data-label={label}></span>
    {:else if kind === 'plain' || !marking.isOn}
      {piece}
    {:else if kind === 'invisible'}
      <span class="invisible" data-label={label} title="Invisible characters">{piece}</span>
    {:else}
      <span class="lookalike" title="Look-alike: {label}">{piece}</span>
    {/if}
  {/each}
{/snippet}

<span class="text" lang={language?.()}>
  {#each stretchesOf(within ?? { start: 0, end: text.length }, marks) as stretch (stretch.start)}
    {#if stretch.marked}
      <svelte:element this={markAs}>{@render characters(stretch)}</svelte:element>
    {:else}
      {@render characters(stretch)}
    {/if}
  {/each}
</span>

<style>
  .text {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .invisible::before {
    content: attr(data-label);
    margin-inline: 0.1em;
    padding-inline: 0.25em;
    border: 1px dashed;
    border-radius: 0.2em;
    color: var(--violet);
    font: 0.72em var(--mono);
  }
  .lookalike {
    color: var(--violet);
    text-decoration: underline wavy;
  }
</style>
