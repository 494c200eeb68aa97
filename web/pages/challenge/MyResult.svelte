<script lang="ts">
  import type { ChallengeSummary, ChallengeView } from '../../../shared/challenges.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { markOf } from '../../games/marks.ts';
  import Mistakes from '../../games/Mistakes.svelte';
  import { count, dateTime, points } from '../../ui/format.ts';
  import Load from '../../ui/Load.svelte';

  let { challenge, me }: { challenge: ChallengeSummary; me: NonNullable<ChallengeView['me']> } = $props();
  const { challenge_id, game, rounds, sealed, status, closes_at } = $derived(challenge);
</script>

<section class="sheet stack card" aria-label="Result" {@attach () => scrollTo(0, 0)}>
  {#if me.points === null}
    <h2>Your answers are in</h2>
    <p>Come back to this page after {dateTime(closes_at)} for your result.</p>
  {:else}
    <h2>{points(me.points)} points</h2>
    <p>
      You answered {me.answered} of {count(rounds, 'item')}.
      {#if me.place && status === 'closed'}You came #{me.place}.{/if}
      {#if sealed}The items are secret, so there is no review.{/if}
    </p>
  {/if}
</section>
{#if me.points !== null && !sealed}
  <Load from={() => arena.client.challengeReview(challenge_id)}>
    {#snippet children(review)}
      {const played = $derived(review.map(({ answer, ...item }, round) => ({ ...item, round, result: answer })))}
      <Mistakes {game} rounds={played.filter(({ result }) => markOf(result) !== 'right')} />
    {/snippet}
  </Load>
{/if}
