<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { ChallengeSummary } from '../../../shared/challenges.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Load from '../../ui/Load.svelte';
  import Playing from '../solo/Playing.svelte';
  import Scoreboard from '../solo/Scoreboard.svelte';
  import { SoloPlay } from '../solo/solo-play.svelte.ts';
  import Introduction from './Introduction.svelte';
  import MyResult from './MyResult.svelte';

  /** One player's way through a challenge: joining, answering and the result. */
  let { challenge, standings }: { challenge: ChallengeSummary; standings: Snippet } = $props();
  const { challenge_id, game, rounds, status } = $derived(challenge);
  const solo = untrack(() => new SoloPlay(game, `challenge:${challenge_id}`));
  onDestroy(() => solo.leave());
  const isPlaying = $derived(solo.episode !== null && !solo.isOver && status === 'open');

  const sentences = {
    NO_SEAT:
      'Your link was opened on another device, and your answers went with it. Go on there, or take it back here.',
    SESSION_ERROR: 'You were away for a while. Your answers are kept, so go on when you are ready.',
  };

  const start = (): void => solo.start({ challenge: challenge_id, invite: router.query('invite') });
  const loadProgress = async () => (await arena.client.challenge(challenge_id, { limit: 1 })).me;
</script>

<ErrorMessage error={solo.error} {sentences} retry={solo.retry} />
{#if isPlaying}
  <Scoreboard {solo} />
  <Playing {solo} />
  <p class="note">Each answer is saved as you give it, so you can leave and come back before the deadline.</p>
{:else}
  {#if solo.notice}<p class="notice" role="alert">{solo.notice}</p>{/if}
  {#key status}
    <Load from={loadProgress}>
      {#snippet children(me)}
        {#if me && (me.answered === rounds || status === 'closed')}
          <MyResult {challenge} {me} />
        {:else}
          <Introduction {challenge} answered={me?.answered} onstart={start} />
        {/if}
      {/snippet}
    </Load>
  {/key}
  {@render standings()}
{/if}
