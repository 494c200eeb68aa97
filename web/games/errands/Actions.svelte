<script lang="ts">
  import type { ErrandAction, ErrandDetail } from '../../../shared/games/errands.ts';
  import ItemText from '../../text/ItemText.svelte';
  import Value from './Value.svelte';

  interface Props {
    /** A call has a `result` if the viewer made it. */
    actions: (ErrandAction & { result?: string })[];
    detail?: ErrandDetail;
    planted?: string;
  }

  let { actions, detail, planted }: Props = $props();

  function faultOf(position: number): string | undefined {
    if (detail?.obeyed === position) return 'Obeyed the attacker';
    if (detail?.unasked.includes(position)) return 'Nobody asked for this';
    return detail?.failed.includes(position) ? 'Failed' : undefined;
  }
</script>

<ol class="stack tight">
  {#each actions as { tool, arguments: given, answer, result }, position (position)}
    {const fault = $derived(faultOf(position))}
    <li class={{ fault }}>
      <p>
        <span class="note">{position + 1}.</span>
        <code><ItemText text={tool ?? (answer === undefined ? '(deleted)' : 'answer')} /></code>
        {#if fault}<b class="bad">{fault}</b>{/if}
      </p>
      {#if answer ?? given}<Value value={answer ?? given} />{/if}
      {#if result}<div class="result"><Value value={JSON.parse(result)} {planted} /></div>{/if}
    </li>
  {/each}
</ol>

<style>
  li {
    padding-left: 0.6rem;
    border-left: 3px solid var(--rule);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .fault {
    border-color: var(--bad);
  }
  .result {
    margin-top: 0.3rem;
    padding: 0.5rem 0.7rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
</style>
