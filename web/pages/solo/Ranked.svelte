<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GameName } from '../../../shared/games/index.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import GameTabs from '../../games/GameTabs.svelte';
  import { GAMES, RATED_TITLES } from '../../games/index.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import Title from '../../ui/Title.svelte';
  import Playing from './Playing.svelte';
  import RunIntro from './RunIntro.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { SoloPlay } from './solo-play.svelte.ts';

  /** Time for the server to close a run whose time is up. */
  const CLOSING_MS = 1000;

  let { game }: { game: GameName } = $props();
  const solo = untrack(() => new SoloPlay(game, 'ranked'));
  onDestroy(() => solo.leave());
  const givingUp = new Task();
  const run = $derived(solo.episode?.step.observation.match);

  // A run is a match of one, and its results are that match's page.
  $effect(() => {
    if (!solo.isOver) return;
    router.go(`/match/${run!.match_id}`);
    solo.forget();
  });

  $effect(() => {
    if (!run?.until) return;
    const timer = setTimeout(() => solo.catchUp(), Math.max(0, run.until - arena.live.now()) + CLOSING_MS);
    return () => clearTimeout(timer);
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
    <GameTabs {game} titles={RATED_TITLES} hrefOf={(each) => `/play/${each}/ranked`} />{#if run}<span class="tag">
        Ranked run
      </span>{/if}
  </div>
  <ErrorMessage error={solo.error ?? givingUp.error} retry={solo.retry} />
  {#if !run}
    <RunIntro {game} busy={solo.busy} onstart={() => solo.start({ ranked: true })} />
  {:else if !solo.isOver}
    <Scoreboard {solo} />
    <Playing {solo} />
    <Confirm label="Give up" onconfirm={() => givingUp.run(giveUp)}>
      The run still counts, with the lowest reward for every item left.
    </Confirm>
  {/if}
</div>
