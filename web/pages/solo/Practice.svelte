<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GameName } from '../../../shared/games/index.ts';
  import type { PackInfo } from '../../../shared/packs.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import { LEVELS, LONGEST_PRACTICE } from '../../games/settings.ts';
  import ContentFields from '../../games/ContentFields.svelte';
  import Continue from '../../games/Continue.svelte';
  import Mistakes from '../../games/Mistakes.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { count } from '../../ui/format.ts';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Title from '../../ui/Title.svelte';
  import GameTabs from './GameTabs.svelte';
  import Playing from './Playing.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { Solo } from './solo.svelte.ts';

  let { game }: { game: GameName } = $props();
  const solo = untrack(() => new Solo(game, 'practice'));
  onDestroy(() => solo.leave());

  const { level = 'easy', language = 'en', pack } = solo.episode?.options ?? {};
  const settings = $state({ level: level!, language: language!, pack: pack ?? '' });
  let packs = $state.raw<PackInfo[]>([]);
  arena.client.packs().then(
    (found) => {
      packs = found;
      if (!found.some(({ name }) => name === settings.pack)) settings.pack = '';
    },
    (error: unknown) => (solo.error = error),
  );

  function start(): void {
    const rows = packs.find(({ name }) => name === settings.pack)?.rows ?? Infinity;
    solo.start({ ...settings, pack: settings.pack || null, total_rounds: Math.min(rows, LONGEST_PRACTICE) });
  }
</script>

<Title text="Practise {game}" />
<h1 class="unseen">Practise {GAMES[game].title}</h1>

<div class="stack">
  <div class="row apart fields">
    <GameTabs {game} />
    <div class="row fields settings" onchange={() => solo.episode && !solo.isOver && start()}>
      <Choice label="Level" options={{ ...LEVELS, adaptive: 'Adaptive' }} bind:value={settings.level} />
      <ContentFields {game} {packs} bind:language={settings.language} bind:pack={settings.pack} />
    </div>
  </div>
  <ErrorMessage error={solo.error} retry={solo.retry} />

  {#if solo.episode}
    <Scoreboard {solo} />
  {/if}
  {#if solo.episode && !solo.isOver}
    <Playing {solo} />
    <p class="row apart">
      <span class="note">Changing the level or language starts a new round.</span>
      <button class="small" onclick={() => solo.stop()}>Stop and review</button>
    </p>
  {:else}
    {const state = $derived(solo.episode?.state)}
    <section class="sheet stack card">
      {#if state}
        <h2>Round over</h2>
        <p>
          {state.lives === 0 ? `You ran out of ${game === 'emails' ? 'health' : 'lives'}.` : ''}
          You got {state.correct_count} of {count(state.step_count, 'item')} right.
        </p>
      {:else}
        <h2>{GAMES[game].question}</h2>
        <p>{GAMES[game].task}</p>
        <p class="note">
          {settings.level === 'adaptive'
            ? 'Adaptive: the level rises and falls with your form.'
            : `${LEVELS[settings.level]}: ${GAMES[game].levels[settings.level]}`}
          There is no clock.
        </p>
      {/if}
      <Continue label={solo.busy ? 'Dealing…' : 'Start Round'} onclick={() => solo.busy || start()} />
      <p class="note">
        Practice stays off the boards. For a rank, play a <a href="/play/{game}/ranked">ranked run</a> or a
        <a href="/play/{game}/quick">rated match</a>.
      </p>
    </section>
    {#if solo.episode}<Mistakes {game} mistakes={solo.episode.mistakes} />{/if}
  {/if}
</div>

<style>
  .settings {
    flex: 1 1 28rem;
    justify-content: end;
  }
  .settings :global(.field) {
    flex: 0 1 10rem;
  }
  @media (max-width: 52rem) {
    .settings {
      gap: 0.5rem;
      justify-content: start;
    }
    .settings :global(.field) {
      flex: 1 1 5.5rem;
      font-size: var(--text-s);
    }
  }
</style>
