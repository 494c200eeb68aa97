<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import Copy from '../../../ui/Copy.svelte';
  import QrCode from '../../../ui/QrCode.svelte';

  let { match }: { match: MatchView } = $props();
  const link = $derived(`${arena.address}/match/${match.match_id}`);
  const isLocal = $derived(/^(localhost|127\.|\[::1\])/.test(new URL(arena.address).hostname));
</script>

<section class="sheet stack" aria-label="Invite">
  <div class="row apart">
    <div>
      <p class="eyebrow">Join code</p>
      <p class="code figure">{match.code}</p>
      <p class="note">Enter it at {new URL(arena.address).host}</p>
    </div>
    <QrCode text={link} label="QR code of the invite link" />
  </div>
  <Copy label="Invite link" text={link} />
  {#if isLocal}
    <p class="note">
      This address works only on this computer. To let others on your network in, start the server with
      <code>--lan</code>.
    </p>
  {/if}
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
