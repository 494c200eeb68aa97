<script lang="ts">
  import { arena } from '../app/arena.svelte.ts';
  import Copy from './Copy.svelte';
  import QrCode from './QrCode.svelte';

  /** A link to one of our pages, for another device to open. */
  let { label, path }: { label: string; path: string } = $props();
  const link = $derived(arena.address + path);
</script>

{#if !arena.isLocalOnly}
  <QrCode text={link} label="{label} as a QR code" />
{/if}
<Copy {label} text={link} />
{#if arena.isLocalOnly}
  <p class="note">
    This link works only on this computer. For a link and a QR code that work across your network, start the server with <code>
      npm start -- --lan
    </code>.
  </p>
{/if}
