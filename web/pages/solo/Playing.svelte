<script lang="ts">
  import { isForPlayer } from '../../../shared/modes.ts';
  import Continue from '../../ui/Continue.svelte';
  import Feedback from '../../games/Feedback.svelte';
  import Round from '../../games/Round.svelte';
  import { ownPlay, type Json } from '../../games/round.svelte.ts';
  import type { SoloPlay } from './solo-play.svelte.ts';

  let { solo }: { solo: SoloPlay } = $props();
  const { id, step, reviewing, options } = $derived(solo.episode!);
  const turnId = $derived(`${id}:${reviewing?.round ?? step.observation.round_index}`);
  const submit = (action: Json): void => solo.answer(action);
</script>

{#if solo.notice}<p class="notice" role="alert">{solo.notice}</p>{/if}
{#key turnId}
  <Round
    game={solo.game}
    view={reviewing?.view ?? step.observation}
    language={reviewing?.language ?? step.observation.language}
    solution={reviewing?.solution}
    given={reviewing?.result.action}
    mistakes={reviewing?.result.mistakes}
    plays={ownPlay(reviewing?.result)}
    turn={reviewing ? undefined : { id: turnId, explains: !isForPlayer(options), busy: solo.busy, submit }}
  >
    {#if reviewing}
      <Feedback game={solo.game} solution={reviewing.solution} result={reviewing.result}>
        <Continue label={step.done ? 'See results' : 'Next'} onclick={() => solo.next()} />
      </Feedback>
    {/if}
  </Round>
{/key}
