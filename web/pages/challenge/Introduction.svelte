<script lang="ts">
  import type { ChallengeSummary } from '../../../shared/challenges.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import { count, dateTime } from '../../ui/format.ts';
  import JoinForm from '../../ui/JoinForm.svelte';

  /** `answered` is missing for somebody who hasn't begun. */
  let { challenge, answered, onstart }: { challenge: ChallengeSummary; answered?: number; onstart: () => void } =
    $props();
  const { game, rounds, status, results, listed, invite_only, opens_at } = $derived(challenge);
  const invite = $derived(router.query('invite'));
</script>

<section class="sheet stack">
  <h2>{GAMES[game].question}</h2>
  <p>
    {GAMES[game].task} You have one try at each of {count(rounds, 'item')}, with no clock.
    {results === 'live' ? 'You see the right answer after each.' : 'You get your result when the challenge closes.'}
  </p>
  {#if answered !== undefined}
    <p><button class="primary" onclick={onstart}>Go on from item {answered + 1}</button></p>
  {:else if status === 'closed'}
    <p><b>This challenge has closed.</b></p>
  {:else if status === 'upcoming'}
    <p><b>Come back on {dateTime(opens_at)}, when it opens.</b></p>
  {:else if invite_only && !invite}
    <p><b>You need a personal link to take part. Ask the host for yours.</b></p>
  {:else}
    <JoinForm label="Start" realName={invite_only} onjoin={onstart} />
  {/if}
  <p class="note">
    {#if listed}
      This challenge is public: anybody can see your name and points in its standings. Its host also sees how many
      attacks you caught, and how often you raised a false alarm.
    {:else}
      Only you, the host and the server's operator see your results. They put you on no public board or profile.
    {/if}
    {#if invite}Your link is personal: the host sees whom it was for, and whoever opens it takes over your answers.{/if}
  </p>
</section>

<style>
  section > :global(*) {
    max-width: 44rem;
  }
</style>
