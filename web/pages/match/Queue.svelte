<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { GameName } from '../../../shared/games/index.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import Loading from '../../ui/Loading.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import Title from '../../ui/Title.svelte';

  let { game }: { game: GameName } = $props();
  const search = new Task();
  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  const find = (): Promise<void> =>
    search.run(async () => {
      await arena.player();
      const id = await arena.client.quickMatch(game);
      if (!hasLeft) router.replace(`/match/${id}`);
    });
  void find();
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
</section>
