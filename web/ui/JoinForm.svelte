<script lang="ts">
  import { account } from '../app/account.svelte.ts';
  import { isMadeUp, madeUpName } from '../app/names.ts';
  import ErrorMessage from './ErrorMessage.svelte';
  import NameField from './NameField.svelte';
  import { Task } from './task.svelte.ts';

  /** Asks for a name, and calls `onjoin` once the visitor is a player of that name. `realName` suggests no made-up one. */
  let { label, realName = false, onjoin }: { label: string; realName?: boolean; onjoin: () => unknown } = $props();
  const currentName = $derived(account.me?.name ?? madeUpName());
  let name = $derived(realName && isMadeUp(currentName) ? '' : currentName);
  const joining = new Task();

  async function join(): Promise<void> {
    await account.rename(name.trim());
    await onjoin();
  }
</script>

<form class="stack tight" onsubmit={joining.onSubmit(join)}>
  <div class="row fields">
    <NameField label="Your name" bind:value={name} />
    <button class="primary">{label}</button>
  </div>
  <ErrorMessage error={joining.error} />
</form>
