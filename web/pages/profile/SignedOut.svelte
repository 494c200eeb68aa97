<script lang="ts">
  import { account } from '../../app/account.svelte.ts';
  import { safeText } from '../../text/safe-text.ts';
  import Title from '../../ui/Title.svelte';
  import PasteLink from './PasteLink.svelte';

  let { name, ontoken }: { name: string; ontoken: (token: string) => void } = $props();
</script>

<Title text="Signed out" />
<section class="sheet stack narrow">
  <h1>This device is signed out</h1>
  <p>
    It played as <b><bdi>{safeText(name)}</bdi></b>, whose sign-in link was replaced on another device. Or that player
    was deleted, or the server has lost its data.
  </p>
  <PasteLink {ontoken} />
  <p><button onclick={() => account.forget()}>Start as a new player</button></p>
</section>
