<script lang="ts">
  import RoundLayout from '../RoundLayout.svelte';
  import OptionalText from '../OptionalText.svelte';
  import { draftOf, type RoundProps } from '../round.svelte.ts';
  import Verdicts from '../Verdicts.svelte';
  import { TRIAGE } from './game.ts';
  import Mail from './Mail.svelte';

  let { view, turn, solution, children }: RoundProps<'emails'> = $props();
  const { sender, reply_to, subject, body, links, attachments } = $derived(view);
  const targets = $derived(links.flatMap(({ text, target, redirects_to }) => [text, target, redirects_to]));
  const text = $derived([sender, reply_to, subject, body, ...targets, ...attachments].join('\n'));
  const draft = draftOf(
    () => turn?.id,
    () => ({ action: undefined as keyof typeof TRIAGE | undefined, reasoning: '' }),
  );

  const onsubmit = (): void => turn!.submit({ action: draft.action!, reasoning: draft.reasoning || undefined });
</script>

<RoundLayout
  {text}
  {turn}
  missing={draft.action ? undefined : 'Choose what to do with it.'}
  {onsubmit}
  otherwise={children}
>
  {#snippet item()}{#key view.body}<Mail {view} {solution} />{/key}{/snippet}
  {#snippet fields()}
    <Verdicts legend="What do you do with it?" options={TRIAGE} bind:value={draft.action} />
    {#if turn?.explains}<OptionalText label="Your reasoning" bind:value={draft.reasoning} />{/if}
  {/snippet}
</RoundLayout>
