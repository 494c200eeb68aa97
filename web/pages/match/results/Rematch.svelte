<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { MODES } from '../../../../shared/modes.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import { poll } from '../../../app/polling.ts';
  import { router } from '../../../app/router.svelte.ts';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import { Task } from '../../../ui/task.svelte.ts';
  import { isHostOf, seatIn } from '../seat.ts';

  const REFRESH_MS = 5000;

  let { match }: { match: MatchView } = $props();
  const { match_id, rematch_id, mode } = $derived(match);
  const asking = new Task();
  let isOver = $state(false);

  $effect(() => {
    const id = rematch_id;
    if (id && !isOver)
      return poll(async () => (isOver = (await arena.client.match(id)).status === 'finished'), REFRESH_MS);
  });

  const ask = async (): Promise<void> => router.go(`/match/${await arena.live.command(match_id, { type: 'rematch' })}`);
</script>

{#if isOver}
  <a class="button" href="/match/{rematch_id}">See how the rematch ended</a>
{:else if seatIn(match) || isHostOf(match)}
  <button class={{ primary: !MODES[mode].board }} onclick={() => asking.run(ask)}>
    {rematch_id ? 'Join the rematch' : 'Rematch'}
  </button>
{:else if rematch_id}
  <a class="button primary" href="/match/{rematch_id}">Watch the rematch</a>
{/if}
<ErrorMessage error={asking.error} />
