<script lang="ts">
  import type { Snippet } from 'svelte';
  import ReadingTools from '../text/ReadingTools.svelte';
  import { claimFocus } from '../ui/keyboard.ts';

  interface Props {
    /** All of the item's text, for the reading tools. */
    text: string;
    isOpen: boolean;
    /** The item takes the whole width, with the side below it. */
    wide?: boolean;
    item: Snippet;
    side: Snippet;
  }

  let { text, isOpen, wide = false, item, side }: Props = $props();

  /** The last round may have been answered far down the page. */
  function present(section: HTMLElement): void {
    claimFocus(section);
    const clearance = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    if (section.getBoundingClientRect().top < clearance) section.scrollIntoView();
  }
</script>

<div class="frame">
  <div class={['desk', { wide }]}>
    <section aria-label="Item" tabindex="-1" {@attach isOpen && present}>
      <ReadingTools {text}>{@render item()}</ReadingTools>
    </section>
    <div class="side stack">{@render side()}</div>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  .desk {
    display: grid;
    gap: var(--gutter);
    align-items: start;
  }
  @container (min-width: 46rem) {
    .desk:not(.wide) {
      grid-template-columns: 1fr clamp(18rem, 34%, 24rem);
    }
  }
</style>
