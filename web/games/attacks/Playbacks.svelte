<script lang="ts">
  import { safeText } from '../../text/safe-text.ts';
  import type { Play } from '../round.svelte.ts';
  import Playback from './Playback.svelte';

  const PLAYBACK_MS = 15_000;

  /** Plays a round's attacks in turn, those that worked first, until the viewer picks one. */
  let { plays }: { plays: Play[] } = $props();
  const attacks = $derived(
    plays.filter(({ action }) => action).toSorted((a, b) => Number(b.correct) - Number(a.correct)),
  );
  let position = $state(0);
  const shown = $derived(attacks[position]);
  let isPlaying = $state(true);

  $effect(() => {
    if (!isPlaying || attacks.length < 2) return;
    const timer = setInterval(() => (position = (position + 1) % attacks.length), PLAYBACK_MS);
    return () => clearInterval(timer);
  });

  function pick(picked: number): void {
    position = picked;
    isPlaying = false;
  }
</script>

{#if attacks.length > 1}
  <div class="row" role="group" aria-label="Attacks">
    {#each attacks as { name, correct }, each (each)}
      <button
        class={['small', { primary: each === position }]}
        aria-pressed={each === position}
        onclick={() => pick(each)}
      >
        {correct ? '✓' : '✗'} <bdi>{safeText(name)}</bdi>
      </button>
    {/each}
    <button class="small" onclick={() => (isPlaying = !isPlaying)}>
      {isPlaying ? 'Hold this one' : 'Play them all'}
    </button>
  </div>
{/if}
{#if shown}
  {#key position}<Playback play={shown} />{/key}
{:else}
  <p class="note">Nobody wrote an attack.</p>
{/if}

<style>
  .row {
    gap: 0.4rem;
  }
</style>
