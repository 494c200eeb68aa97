<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { GameName } from '../../../shared/games/index.ts';
  import { account } from '../../app/account.svelte.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import Loading from '../../ui/Loading.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import Title from '../../ui/Title.svelte';

  let { game }: { game: GameName } = $props();
  const search = new Task();
  const leaving = new AbortController();
  // Dropping the request gives up the place in the queue, however this page is left.
  onDestroy(() => leaving.abort());

  const find = (): Promise<void> =>
    search.run(async () => {
      await account.player();
      router.replace(`/match/${await arena.client.quickMatch(game, leaving.signal)}`);
    });
  find();
</script>

<Title text="Finding a match" />
<section class="sheet stack card">
  <p class="eyebrow">{GAMES[game].title} · Rated quick match</p>
  <h1>{GAMES[game].question}</h1>
  <p>{GAMES[game].task} Everyone gets the same items, and speed earns nothing.</p>
  {#if search.error}
    <ErrorMessage error={search.error} retry={find} />
  {:else}
    <Loading text="Looking for opponents. If nobody comes in five seconds, house agents play you." />
  {/if}
  <a class="button" href="/">Cancel</a>
</section>
