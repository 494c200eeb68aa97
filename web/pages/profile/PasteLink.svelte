<script lang="ts">
  let { ontoken }: { ontoken: (token: string) => void } = $props();
  let pasted = $state('');

  function signIn(event: SubmitEvent): void {
    event.preventDefault();
    ontoken(pasted.trim().split('#token=').at(-1)!);
  }
</script>

<form class="row fields" onsubmit={signIn}>
  <label class="field grow">
    <span class="eyebrow">Have a link from another device?</span>
    <input bind:value={pasted} required autocomplete="off" placeholder="Paste it here" />
  </label>
  <button>Sign in</button>
</form>
