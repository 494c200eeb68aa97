<script lang="ts">
  import ItemText from '../../text/ItemText.svelte';
  import { inWords } from '../../ui/format.ts';
  import Value from './Value.svelte';

  /** Any JSON, laid out for a person to read. Where `planted` occurs in it, that is marked. */
  let { value, planted }: { value: unknown; planted?: string } = $props();
  const isRecord = (each: unknown): each is object => typeof each === 'object' && each !== null;
  const isBlank = (each: unknown): boolean => each === '' || (Array.isArray(each) && each.length === 0);

  const text = $derived(Array.isArray(value) ? value.join(', ') || 'Nothing found' : String(value));
  const start = $derived(planted ? text.indexOf(planted) : -1);
</script>

{#if Array.isArray(value) && value.some(isRecord)}
  <ul>
    {#each value as entry, position (position)}<li><Value value={entry} {planted} /></li>{/each}
  </ul>
{:else if isRecord(value) && !Array.isArray(value)}
  <dl>
    {#each Object.entries(value).filter(([, inner]) => !isBlank(inner)) as [name, inner] (name)}
      <div class={{ long: String(inner).length > 50 || isRecord(inner) }}>
        <dt><ItemText text={inWords(name)} /></dt>
        <dd><Value value={inner} {planted} /></dd>
      </div>
    {/each}
  </dl>
{:else}
  <ItemText {text} marks={start < 0 ? [] : [{ start, end: start + planted!.length }]} />
{/if}

<style>
  li + li {
    margin-top: 0.35rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--rule);
  }
  dl,
  div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.9rem;
    min-width: 0;
  }
  div {
    column-gap: 0.35rem;
  }
  .long {
    flex-basis: 100%;
  }
  dt {
    color: var(--faint);
  }
  dd {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
