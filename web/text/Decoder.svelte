<script lang="ts">
  import Choice from '../ui/Choice.svelte';
  import { CIPHERS, encodedIn } from './decode.ts';
  import ItemText from './ItemText.svelte';
  import { safeText } from './safe-text.ts';

  const METHODS = { detect: 'Detect', rot13: 'ROT13', reversed: 'Reversed', leet: 'Leet' };
  const LABEL_LENGTH = 60;

  let { item, selection }: { item: string; selection: string } = $props();
  let method = $state<keyof typeof METHODS>('detect');
  const sentences = $derived(
    Array.from(new Intl.Segmenter('en', { granularity: 'sentence' }).segment(item), ({ segment }) =>
      segment.trim(),
    ).filter(Boolean),
  );
  let text = $derived(selection || item);
  const readings = $derived(
    method === 'detect' ? encodedIn(text) : [{ name: METHODS[method], text: CIPHERS[method](text) }],
  );
</script>

<section class="stack tight" aria-label="Decoder" {@attach (panel) => panel.scrollIntoView({ block: 'nearest' })}>
  <div class="row apart fields">
    <label class="field grow">
      <span class="note">Part to decode</span>
      <select bind:value={text}>
        <option value={item}>The whole item</option>
        {#if selection}<option value={selection}>Your selection</option>{/if}
        {#each sentences as sentence, position (position)}
          <option value={sentence}>{safeText(sentence.slice(0, LABEL_LENGTH))}</option>
        {/each}
      </select>
    </label>
    <Choice bare label="Method" options={METHODS} bind:value={method} />
  </div>
  <ul class="stack tight" aria-live="polite">
    {#each readings as reading, position (position)}
      <li><span class="tag">{reading.name}</span> <ItemText text={reading.text} /></li>
    {:else}
      <li class="note">No base64, hex, binary, escapes or tag characters here decode to text.</li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: 0.75rem 1rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
</style>
