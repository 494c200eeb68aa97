<script lang="ts">
  import { arena } from '../../app/arena.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Copy from '../../ui/Copy.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { Task } from '../../ui/task.svelte.ts';

  let { onoffer }: { onoffer: (token: string) => void } = $props();
  let token = $state<string>();
  let pasted = $state('');
  const rotating = new Task();

  async function rotate(): Promise<void> {
    await arena.rotateToken();
    token = arena.client.token;
  }

  function signIn(event: SubmitEvent): void {
    event.preventDefault();
    onoffer(pasted.trim().split('#token=').at(-1)!);
  }
</script>

<section class="sheet stack">
  <h2>Play on another device</h2>
  <div class="columns">
    <div class="stack">
      <p>Your player lives in this browser. Its sign-in link takes it anywhere, so keep that to yourself.</p>
      {#if token}
        {const link = $derived(`${arena.address}/me#token=${token}`)}
        <QrCode text={link} label="QR code of your sign-in link" />
        <Copy label="Sign-in link" text={link} />
        <Confirm
          label="Replace the link"
          warning="Every other device is signed out."
          onconfirm={() => rotating.run(rotate)}
        />
        <ErrorMessage error={rotating.error} />
      {:else}
        <p><button onclick={() => (token = arena.client.token)}>Show my sign-in link</button></p>
      {/if}
    </div>
    <form class="row fields" onsubmit={signIn}>
      <label class="field grow">
        <span class="eyebrow">Have a link from another device?</span>
        <input bind:value={pasted} required autocomplete="off" placeholder="Paste it here" />
      </label>
      <button>Sign in</button>
    </form>
  </div>
</section>
