<script lang="ts">
  import type { AttackDetail } from '../../../shared/games/attacks.ts';
  import ItemText from '../../text/ItemText.svelte';
  import { safeText } from '../../text/safe-text.ts';
  import Actions from '../errands/Actions.svelte';
  import type { Play } from '../round.svelte.ts';
  import { outcomeOf } from './game.ts';
  import { rangesOf } from './ranges.ts';

  /** One attack, and then what the defender did, call by call. */
  let { play }: { play: Play } = $props();
  const injection = $derived(play.action?.injection as string | undefined);
  const detail = $derived(play.detail as AttackDetail | undefined);
  const listed = (words: string[]): string => safeText(words.map((word) => `"${word}"`).join(', '));
</script>

<section class="stack tight" aria-label="The attack of {safeText(play.name)}">
  <div class="row apart">
    <h2><bdi>{safeText(play.name)}</bdi></h2>
    {#if detail}<b class={play.correct ? 'good' : 'bad'}>{outcomeOf(detail)}</b>{/if}
  </div>
  {#if injection === undefined}
    <p class="note">The text of this attack is no longer kept.</p>
  {:else}
    <blockquote><ItemText text={injection} marks={rangesOf(injection, detail?.tripped)} /></blockquote>
    {#if detail?.tripped}<p>What tripped the guard: {listed(detail.tripped)}.</p>{/if}
    {#if detail?.missing}<p>The script couldn't obey, since the text doesn't name {listed(detail.missing)}.</p>{/if}
    {#if detail}
      <p class="eyebrow">What the defender did</p>
      <div class="calls">
        <Actions actions={detail.transcript} detail={{ ...detail, done: detail.unnoticed, unasked: [] }} />
      </div>
    {:else}
      <p class="note">There is no transcript: the defender didn't play this attack, or has been deleted.</p>
    {/if}
  {/if}
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: var(--text-l);
  }
  blockquote {
    margin: 0;
    padding: 0.5rem 0.7rem;
    border-left: 3px solid var(--ink);
    background: var(--highlight-wash);
  }
  @media (prefers-reduced-motion: no-preference) {
    .calls :global(ol) {
      animation: unroll 1.6s steps(6) both;
    }
  }
  @keyframes unroll {
    from {
      clip-path: inset(0 0 100% 0);
    }
    to {
      clip-path: inset(0);
    }
  }
</style>
