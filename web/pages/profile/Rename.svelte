<script lang="ts">
  import { account } from '../../app/account.svelte.ts';
  import NameField from '../../ui/NameField.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';

  const currentName = $derived(account.me?.name ?? '');
  let name = $derived(currentName);
  const renaming = new Task();
</script>

<form class="stack tight" onsubmit={renaming.onSubmit(() => account.rename(name.trim()))}>
  <div class="row fields">
    <NameField label="Your name" bind:value={name} />
    <button>Rename</button>
  </div>
  <ErrorMessage error={renaming.error} />
</form>

<style>
  form {
    flex: 0 1 22rem;
  }
</style>
