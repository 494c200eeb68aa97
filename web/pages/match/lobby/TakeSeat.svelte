<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import { madeUpName } from '../../../app/names.ts';
  import NameField from '../../../ui/NameField.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import { Task } from '../../../ui/task.svelte.ts';

  let { match }: { match: MatchView } = $props();
  let name = $state(arena.me?.name ?? madeUpName());
  const joining = new Task();

  async function join(): Promise<void> {
    await arena.rename(name.trim());
    await arena.live.command(match.match_id, { type: 'join' });
  }
</script>

<form class="stack tight" onsubmit={joining.onSubmit(join)}>
  <div class="row fields">
    <NameField label="Your name" bind:value={name} />
    <button class="primary">Take a seat</button>
  </div>
  <ErrorMessage error={joining.error} />
</form>
