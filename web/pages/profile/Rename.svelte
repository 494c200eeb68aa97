<script lang="ts">
  import { arena } from '../../app/arena.svelte.ts';
  import NameField from '../../ui/NameField.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';

  let name = $state(arena.me!.name);
  const renaming = new Task();
</script>

<form class="stack tight" onsubmit={renaming.onSubmit(() => arena.rename(name.trim()))}>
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
