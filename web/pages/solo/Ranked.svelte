<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GameName } from '../../../shared/games/index.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import Title from '../../ui/Title.svelte';
  import GameTabs from './GameTabs.svelte';
  import Playing from './Playing.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { Solo } from './solo.svelte.ts';

  let { game }: { game: GameName } = $props();
  const solo = untrack(() => new Solo(game, 'ranked'));
  onDestroy(() => solo.leave());
  const givingUp = new Task();
  const run = $derived(solo.episode?.step.observation.match);

  // A run is a match of one, and its results are that match's page.
  $effect(() => {
    if (!solo.isOver) return;
    router.go(`/match/${run!.match_id}`);
    solo.forget();
  });

  async function giveUp(): Promise<void> {
    await arena.live.command(run!.match_id, { type: 'leave' });
    solo.stop();
  }
</script>

<Title text="Ranked run of {game}" />
<h1 class="unseen">Ranked run: {GAMES[game].title}</h1>

<div class="stack">
  <div class="row apart">
    <GameTabs {game} suffix="/ranked" />{#if run}<span class="tag">Ranked run</span>{/if}
  </div>
  <ErrorMessage error={solo.error ?? givingUp.error} retry={solo.retry} />
  {#if !run}
    <section class="sheet stack card">
      <h2>Ranked run</h2>
      <p>
        A run deals mixed levels in English from a secret seed, with no lives and at least an hour to finish. Your last
        20 runs make your Score on the leaderboard.
      </p>
      <p class="note">
        It counts from its first item, and items that you leave unanswered earn the lowest reward. If you have a run
        open, this resumes it.
      </p>
      <button class="primary" onclick={() => solo.busy || solo.start({ ranked: true })}>
        {solo.busy ? 'Dealing…' : 'Start ranked run'}
      </button>
      <p class="note">To warm up first, <a href="/play/{game}">practise</a>.</p>
    </section>
  {:else if !solo.isOver}
    <Scoreboard {solo} />
    <Playing {solo} />
    <Confirm
      label="Give up"
      warning="The run still counts, with the lowest reward for every item left."
      onconfirm={() => givingUp.run(giveUp)}
    />
  {/if}
</div>
