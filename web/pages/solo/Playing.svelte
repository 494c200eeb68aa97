<script lang="ts">
  import Continue from '../../games/Continue.svelte';
  import Feedback from '../../games/Feedback.svelte';
  import Round from '../../games/Round.svelte';
  import type { Json } from '../../games/round.svelte.ts';
  import type { Solo } from './solo.svelte.ts';

  let { solo }: { solo: Solo } = $props();
  const { id, step, reviewing, options } = $derived(solo.episode!);
  const turnId = $derived(`${id}:${reviewing?.round ?? step.observation.round_index}`);
  const submit = (action: Json): void => solo.answer(action);
</script>

{#key turnId}
  <Round
    game={solo.game}
    view={reviewing?.view ?? step.observation}
    solution={reviewing?.solution}
    given={reviewing?.result.action}
    turn={reviewing ? undefined : { id: turnId, explains: !options.ranked, busy: solo.busy, submit }}
  >
    {#if reviewing}
      <Feedback game={solo.game} solution={reviewing.solution} result={reviewing.result}>
        <Continue label={step.done ? 'See results' : 'Next'} onclick={() => solo.next()} />
      </Feedback>
    {/if}
  </Round>
{/key}
