<script lang="ts">
  import { arena, newClient } from '../../app/arena.svelte.ts';
  import { safeText } from '../../text/safe-text.ts';
  import Load from '../../ui/Load.svelte';
  import Title from '../../ui/Title.svelte';

  let { token, ondone }: { token: string; ondone: () => void } = $props();
</script>

<Title text="Sign in" />
<section class="sheet stack card">
  <h1>Sign in on this device</h1>
  <Load from={() => newClient(token).me()}>
    {#snippet children(player)}
      {#if arena.me && arena.me.player_id !== player.player_id}
        <p>
          This browser now plays as <b><bdi>{safeText(arena.me.name)}</bdi></b>. Without that player's own sign-in link,
          you can't get back to it.
        </p>
      {/if}
      <button class="primary" onclick={() => (arena.become(token, player), ondone())}>
        <span>Play as <bdi>{safeText(player.name)}</bdi></span>
      </button>
    {/snippet}
  </Load>
  <button class="small" onclick={ondone}>Cancel</button>
</section>
