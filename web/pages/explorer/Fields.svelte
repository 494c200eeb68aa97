<script lang="ts">
  import Described from './Described.svelte';
  import Fields from './Fields.svelte';
  import { formsOf, typeOf, type Schema } from './openapi.ts';

  let { schema }: { schema: Schema } = $props();
  const objects = $derived(
    formsOf(schema)
      .flatMap((form) => formsOf(form.items ?? form))
      .filter((form) => form.properties),
  );
</script>

{#each objects as { properties, required }, position (position)}
  {#if position > 0}<p class="eyebrow">or</p>{/if}
  <ul>
    {#each Object.entries(properties!) as [name, field] (name)}
      <li>
        <code><b>{name}</b>{required?.includes(name) ? '' : '?'}: {typeOf(field)}</code>
        <Described text={field.description} />
        <Fields schema={field} />
      </li>
    {/each}
  </ul>
{/each}

<style>
  ul {
    margin-block: 0.25rem;
    padding-left: 0.75rem;
    border-left: 2px solid var(--rule);
  }
  li {
    padding-block: 0.1rem;
  }
</style>
