<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import Clock from '../../../ui/Clock.svelte';
  import { points } from '../../../ui/format.ts';
  import { seatIn } from '../seat.ts';

  let { match }: { match: MatchView } = $props();
  const seat = $derived(seatIn(match));
  const isReveal = $derived(match.phase === 'reveal');
</script>

<div class="bar">
  <h2>Round {match.round + 1} <small>of {match.rounds}</small></h2>
  {#if seat}<p class="note">#{seat.place} · {points(seat.points)}</p>{/if}
  <p class="clock">
    {#if match.paused}
      <b role="status">Paused</b>
    {:else if arena.connection === 'offline'}
      <b>Offline</b>
    {:else if match.history[match.round]!.unhurried && match.phase !== 'defence'}
      <span class="note">Take your time</span>
    {:else if match.until && !(isReveal && match.paced)}
      {#if isReveal}<span class="note">Next in</span>{/if}
      <Clock until={match.until} />
    {/if}
  </p>
</div>

<style>
  .bar {
    position: sticky;
    z-index: 2;
    top: 0;
    display: flex;
    gap: 0.75rem;
    align-items: baseline;
    padding-block: 0.4rem;
    background: var(--desk);
    border-bottom: 2px solid var(--ink);
    white-space: nowrap;
  }
  h2,
  .clock {
    flex: none;
    font-size: var(--text-l);
    font-weight: 700;
  }
  small,
  .clock .note {
    color: var(--faint);
    font-weight: 400;
  }
  .clock {
    margin-left: auto;
  }
</style>
