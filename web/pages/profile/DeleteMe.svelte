<script lang="ts">
  import { account } from '../../app/account.svelte.ts';
  import { clearTabStorage } from '../../app/storage.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';

  const deleting = new Task();

  async function deleteMe(): Promise<void> {
    await account.delete();
    // This tab's rounds and drafts hold what the player wrote.
    clearTabStorage();
  }
</script>

<section class="sheet stack">
  <h2>Delete your player</h2>
  <Confirm label="Delete me" onconfirm={() => deleting.run(deleteMe)}>
    Your name, ranks, results by technique, sign-in link and everything that you wrote in answers are erased for good.
    Matches that you played keep your verdicts and points with no name, so that other players' results stand.
  </Confirm>
  <ErrorMessage error={deleting.error} />
</section>
