<script lang="ts">
  import type { Identity } from '../../../shared/players.ts';
  import { account } from '../../app/account.svelte.ts';
  import { newClient } from '../../app/arena.svelte.ts';
  import { safeText } from '../../text/safe-text.ts';
  import Load from '../../ui/Load.svelte';
  import Title from '../../ui/Title.svelte';

  let { token, ondone }: { token: string; ondone: () => void } = $props();

  function playAs(player: Identity): void {
    account.signIn(token, player);
    ondone();
  }
</script>

<Title text="Sign in" />
<section class="sheet stack card">
  <h1>Sign in on this device</h1>
  <Load
    from={() => newClient(token).me()}
    sentences={{ UNAUTHORIZED: "That sign-in link doesn't work. It may have been replaced." }}
  >
    {#snippet children(player)}
      {#if account.me && account.me.player_id !== player.player_id}
        <p>
          This browser now plays as <b><bdi>{safeText(account.me.name)}</bdi></b>. Without that player's own sign-in
          link, you can't get back to it.
        </p>
      {/if}
      <button class="primary" onclick={() => playAs(player)}>
        <span>Play as <bdi>{safeText(player.name)}</bdi></span>
      </button>
    {/snippet}
  </Load>
  <button class="small" onclick={ondone}>Cancel</button>
</section>
