<script lang="ts">
  import type { Snippet } from 'svelte';
  import { GAMES } from '../../games/index.ts';
  import Mistakes from '../../games/Mistakes.svelte';
  import Continue from '../../ui/Continue.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { count } from '../../ui/format.ts';
  import { claimFocus } from '../../ui/keyboard.ts';
  import Playing from './Playing.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import type { SoloPlay } from './solo-play.svelte.ts';

  /** Unranked play, from its introduction in `children` to its review. */
  let { solo, onstart, children }: { solo: SoloPlay; onstart: () => void; children: Snippet } = $props();
  const { game, episode } = $derived(solo);
  const lives = $derived(GAMES[game].livesName.toLowerCase());

  function start(): void {
    if (!solo.busy) onstart();
  }
</script>

<ErrorMessage error={solo.error} retry={solo.retry} />
{#if episode}<Scoreboard {solo} />{/if}
{#if episode && !solo.isOver}
  <Playing {solo} />
  <p class="row apart">
    <span class="note">
      {episode.startingLives === null
        ? `You have no ${lives} to lose here, so stop when you like.`
        : `It ends when you run out of ${lives}.`}
    </span>
    <button class="small" onclick={() => solo.stop()}>Stop and review</button>
  </p>
{:else}
  <section class="sheet stack card" tabindex="-1" {@attach episode && claimFocus}>
    {#if episode}
      <h2>Round over</h2>
      <p>
        {episode.state.lives === 0 ? `You ran out of ${lives}.` : ''}
        You got {episode.state.correct_count} of {count(episode.state.step_count, 'item')} right.
      </p>
    {:else}
      {@render children()}
    {/if}
    <!-- One Enter too many mustn't replace the review. -->
    <Continue label={solo.busy ? 'Dealing…' : 'Start Round'} takesEnter={!episode} onclick={start} />
    <p class="note">
      {#if GAMES[game].unrated}
        This game is unrated. To take on a live agent, alone or with others, <a href="/host?game={game}">
          host a match
        </a>.
      {:else}
        Practice stays off the boards, and shows you <a href="/learn/{game}">your weak spots</a>. For a rank, play a
        <a href="/play/{game}/ranked">ranked run</a> or a <a href="/play/{game}/quick">rated match</a>.
      {/if}
    </p>
  </section>
  {#if episode}<Mistakes {game} rounds={episode.toReview} />{/if}
{/if}
