<script lang="ts">
  import { account } from '../../app/account.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import PasteLink from './PasteLink.svelte';

  let { ontoken }: { ontoken: (token: string) => void } = $props();
  let showsLink = $state(false);
  const replacing = new Task();
</script>

<section class="sheet stack">
  <h2>Play on another device</h2>
  <div class="columns">
    <div class="stack">
      <p>Your player lives in this browser. Its sign-in link takes it anywhere, so keep that to yourself.</p>
      {#if showsLink}
        <ShareLink label="Sign-in link" path="/me#token={account.token}" />
        <Confirm label="Replace the link" onconfirm={() => replacing.run(() => account.replaceToken())}>
          Every other device is signed out.
        </Confirm>
        <ErrorMessage
          error={replacing.error}
          sentences={{
            UNAVAILABLE:
              "The arena didn't answer. This device stays signed in, and shows the link that works once it is back in touch.",
          }}
        />
      {:else}
        <p><button onclick={() => (showsLink = true)}>Show my sign-in link</button></p>
      {/if}
    </div>
    <PasteLink {ontoken} />
  </div>
</section>
