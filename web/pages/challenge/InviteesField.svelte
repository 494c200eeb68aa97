<script lang="ts">
  import { safeText } from '../../text/safe-text.ts';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { count } from '../../ui/format.ts';
  import { inviteesIn, problemWith } from './invitees.ts';

  const MOST_SHOWN = 50;

  /** A list of people, and what was read from it. */
  let { label, list = $bindable(), required = false }: { label: string; list: string; required?: boolean } = $props();
  const invitees = $derived(inviteesIn(list));
  const problem = $derived(problemWith(invitees));
</script>

<div class="stack tight">
  <label class="field">
    <span class="eyebrow">{label}</span>
    <textarea
      rows="4"
      {required}
      bind:value={list}
      placeholder="One name or address a line, or a list from your mail program"
      {@attach (field) => field.setCustomValidity(problem)}></textarea>
  </label>
  <ErrorMessage error={problem} />
  {#if invitees.length > 0 && !problem}
    <p class="note" role="status">
      That is {count(invitees.length, 'person', 'people')}. If it is wrong, put each on a line of their own.
    </p>
    <ul class="row note" aria-label="People read">
      {#each invitees.slice(0, MOST_SHOWN) as { name } (name)}<li><bdi>{safeText(name)}</bdi></li>{/each}
      {#if invitees.length > MOST_SHOWN}<li>and {invitees.length - MOST_SHOWN} more</li>{/if}
    </ul>
  {/if}
</div>

<style>
  ul {
    gap: 0.3rem;
  }
  li {
    padding-inline: 0.4rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
</style>
