<script lang="ts">
  import Choice from '../ui/Choice.svelte';
  import { CIPHERS, encodedIn } from './decode.ts';
  import ItemText from './ItemText.svelte';

  const METHODS = { detect: 'Detect', rot13: 'ROT13', reversed: 'Reversed', leet: 'Leet' };

  let { text, isSelection }: { text: string; isSelection: boolean } = $props();
  let method = $state<keyof typeof METHODS>('detect');
  const readings = $derived(
    method === 'detect' ? encodedIn(text) : [{ name: METHODS[method], text: CIPHERS[method](text) }],
  );
</script>

<section class="stack tight" aria-label="Decoder" {@attach (panel) => panel.scrollIntoView({ block: 'nearest' })}>
  <div class="row apart">
    <p class="note">
      {isSelection ? 'Your selection, decoded.' : 'The whole item, decoded. Select text to narrow it.'}
    </p>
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
