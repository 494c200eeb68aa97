<script lang="ts">
  import { arena } from '../app/arena.svelte.ts';
  import ShareLink from './ShareLink.svelte';

  let { code, path }: { code: string | null; path: string } = $props();
</script>

<section class="sheet stack" aria-label="Invite">
  <div>
    <p class="eyebrow">Join code</p>
    <p class="code figure">{code}</p>
    <p class="note">Enter it at {new URL(arena.address).host}</p>
  </div>
  <ShareLink label="Invite link" {path} />
</section>

<style>
  .code {
    color: var(--pen);
    font-size: clamp(2.25rem, 5vw, 3.5rem);
    font-weight: 700;
    letter-spacing: 0.1em;
    line-height: 1.2;
  }
</style>
