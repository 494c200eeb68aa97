<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Feedback from './Feedback.svelte';
  import Round from './Round.svelte';

  /** A round that is over, folded away under a line about it. */
  type Props = Omit<ComponentProps<typeof Feedback>, 'children'> & { view: object; title: string; detail: string };

  let { game, view, solution, result, title, detail }: Props = $props();
  let open = $state(false);
</script>

<details bind:open name="recap">
  <summary><b>{title}</b> <span class="note">{detail}</span></summary>
  {#if open}
    <Round {game} {view} {solution} given={result?.action}><Feedback {game} {solution} {result} /></Round>
  {/if}
</details>

<style>
  details {
    border-top: 1px solid var(--rule);
  }
  details[open] {
    padding-bottom: 1rem;
  }
  summary {
    padding-block: 0.6rem;
  }
</style>
