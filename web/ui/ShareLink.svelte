<script lang="ts">
  import { renderSVG } from 'uqr';
  import { arena } from '../app/arena.svelte.ts';
  import Copy from './Copy.svelte';

  /** A link to one of our pages, for another device to open. */
  let { label, path }: { label: string; path: string } = $props();
  const link = $derived(arena.address + path);
</script>

{#if !arena.isLocalOnly}
  <img src="data:image/svg+xml,{encodeURIComponent(renderSVG(link, { border: 3 }))}" alt="{label} as a QR code" />
{/if}
<Copy {label} text={link} />
{#if arena.isLocalOnly}
  <p class="note">
    This link works only on this computer. For a link and a QR code that work across your network, start the server with <code>
      npm start -- --lan
    </code>.
  </p>
{/if}

<style>
  img {
    width: 10rem;
    height: 10rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
</style>
