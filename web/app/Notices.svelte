<script lang="ts">
  import { safeText } from '../text/safe-text.ts';
  import { account } from './account.svelte.ts';
  import { arena } from './arena.svelte.ts';
  import OpenSeats from './OpenSeats.svelte';
  import { router } from './router.svelte.ts';
</script>

<div role="status">
  {#if arena.connection === 'offline'}
    <p class="notice offline">Connection lost. Reconnecting… Your place is kept.</p>
  {/if}
  {#if account.signedOutAs && router.path !== '/me'}
    <p class="notice">
      This device no longer plays as <b><bdi>{safeText(account.signedOutAs.name)}</bdi></b>.
      <a href="/me">Sign in again, or start afresh</a>.
    </p>
  {/if}
</div>
<OpenSeats />
{#if arena.server?.ephemeral}
  <p class="notice">Players, matches and boards here won't outlive this server's container.</p>
{/if}
{#if account.storageRefused}
  <p class="notice">This browser can't keep your player here. <a href="/me">Copy your sign-in link</a> to keep it.</p>
{/if}

<style>
  .offline {
    position: fixed;
    z-index: 4;
    inset: auto 0 0;
    background: var(--ink);
    color: var(--paper);
    font-weight: 600;
  }
</style>
