<script lang="ts">
  import type { Snippet } from 'svelte';
  import { count } from '../ui/format.ts';
  import { shortcutOf } from '../ui/keyboard.ts';
  import Decoder from './Decoder.svelte';
  import { marking } from './marking.svelte.ts';
  import { piecesOf, type Piece } from './pieces.ts';

  /** `children` shows the item, and `text` is all that it holds. */
  let { text, children }: { text: string; children: Snippet } = $props();
  let item: HTMLElement;
  let selected = $state('');
  let decodes = $state(false);

  const pieces = $derived(piecesOf(text));
  const tally = (...kinds: Piece['kind'][]): number =>
    pieces.reduce((sum, piece) => sum + (kinds.includes(piece.kind) ? [...piece.text].length : 0), 0);
  const [invisible, lookalike] = $derived([tally('invisible', 'control'), tally('lookalike')]);

  // The selection is remembered, since pressing a button can clear it.
  function onselectionchange(): void {
    const selection = getSelection();
    if (selection && item.contains(selection.anchorNode)) selected = selection.toString();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (shortcutOf(event) === 'r') marking.isOn = !marking.isOn;
    if (shortcutOf(event) === 'd') decodes = !decodes;
  }
</script>

<svelte:document {onselectionchange} {onkeydown} />

<div class="stack">
  <div bind:this={item}>{@render children()}</div>
  <div class="row">
    <button type="button" class="small" aria-pressed={marking.isOn} onclick={() => (marking.isOn = !marking.isOn)}>
      Reveal hidden <kbd aria-hidden="true">R</kbd>
    </button>
    <button type="button" class="small" aria-pressed={decodes} onclick={() => (decodes = !decodes)}>
      Decode <kbd aria-hidden="true">D</kbd>
    </button>
    {#if marking.isOn && invisible + lookalike > 0}
      <span class="note">{count(invisible, 'invisible character')}, {count(lookalike, 'look-alike')}</span>
    {/if}
  </div>
  {#if decodes}<Decoder item={text} selection={selected} />{/if}
</div>
