<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GameName } from '../../../shared/games/index.ts';
  import type { PackInfo } from '../../../shared/packs.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { poll } from '../../app/polling.ts';
  import ContentFields from '../../games/ContentFields.svelte';
  import GameTabs from '../../games/GameTabs.svelte';
  import { GAMES } from '../../games/index.ts';
  import { LEVELS, LONGEST_PRACTICE } from '../../games/settings.ts';
  import Choice from '../../ui/Choice.svelte';
  import Title from '../../ui/Title.svelte';
  import Episode from './Episode.svelte';
  import { SoloPlay } from './solo-play.svelte.ts';

  const REFRESH_MS = 60_000;

  let { game }: { game: GameName } = $props();
  const solo = untrack(() => new SoloPlay(game, 'practice'));
  onDestroy(() => solo.leave());

  const { level = GAMES[solo.game].firstLevel ?? 'easy', language = 'en', pack } = solo.episode?.options ?? {};
  const settings = $state({ level: level!, language: language!, pack: pack ?? '' });
  let packs = $state.raw<PackInfo[]>([]);
  let hasNewSettings = $state(false);
  const lives = $derived(GAMES[game].lives?.[settings.level === 'adaptive' ? 'hard' : settings.level]);

  $effect(() => poll(loadPacks, REFRESH_MS));

  async function loadPacks(): Promise<void> {
    packs = await arena.client.packs();
    if (!packs.some(({ name }) => name === settings.pack)) settings.pack = '';
  }

  function start(): void {
    const rows = packs.find(({ name }) => name === settings.pack)?.rows ?? Infinity;
    hasNewSettings = false;
    solo.start({ ...settings, pack: settings.pack || null, total_rounds: Math.min(rows, LONGEST_PRACTICE) });
  }

  /** A stray arrow or letter changes a setting that has the focus, so that alone must never cost a review. */
  function onchange(): void {
    if (!solo.episode || solo.isOver) return;
    if (solo.hasReview) hasNewSettings = true;
    else start();
  }
</script>

<Title text="Practise {game}" />
<h1 class="unseen">Practise {GAMES[game].title}</h1>

<div class="stack">
  <div class="row apart fields">
    <GameTabs {game} hrefOf={(each) => `/play/${each}`} />
    <div class="row fields settings" {onchange}>
      <Choice label="Level" options={{ ...LEVELS, adaptive: 'Adaptive' }} bind:value={settings.level} />
      <ContentFields {game} {packs} bind:language={settings.language} bind:pack={settings.pack} />
    </div>
  </div>
  {#if hasNewSettings && !solo.isOver}
    <p class="notice" role="status">
      The new settings are for your next round.
      <button class="small" onclick={start}>Start it now, with no review</button>
    </p>
  {/if}
  <Episode {solo} onstart={start}>
    <h2>{GAMES[game].question}</h2>
    <p>{GAMES[game].task}</p>
    <p class="note">
      {settings.level === 'adaptive'
        ? 'Adaptive: the level rises and falls with your recent results.'
        : `${LEVELS[settings.level]}: ${GAMES[game].levels[settings.level]}`}
      There is no clock, and you have {lives ?? 'no'}
      {GAMES[game].livesName.toLowerCase()} to lose.
    </p>
  </Episode>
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
