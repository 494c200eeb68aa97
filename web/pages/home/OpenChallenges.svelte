<script lang="ts">
  import type { ChallengeSummary } from '../../../shared/challenges.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { poll } from '../../app/polling.ts';
  import ChallengeList from '../challenge/ChallengeList.svelte';

  const REFRESH_MS = 60_000;
  const SHOWN = 6;

  let listed = $state.raw<ChallengeSummary[]>([]);
  const open = $derived(listed.filter(({ status }) => status !== 'closed').slice(0, SHOWN));

  $effect(() => poll(async () => (listed = await arena.client.listedChallenges()), REFRESH_MS));
</script>

{#if open.length > 0}
  <section class="stack tight" aria-labelledby="challenges">
    <h2 id="challenges">Challenges</h2>
    <ChallengeList challenges={open} />
  </section>
{/if}
