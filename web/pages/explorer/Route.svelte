<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Described from './Described.svelte';
  import Fields from './Fields.svelte';
  import { formsOf } from './openapi.ts';
  import TryIt from './TryIt.svelte';

  let { operation, ...rest }: ComponentProps<typeof TryIt> = $props();
  let open = $state(false);
</script>

<details bind:open>
  <summary>
    <code><b class={{ writes: operation.method !== 'GET' }}>{operation.method}</b> {operation.path}</code>
    {#if operation.takesToken}<span class="tag">token</span>{/if}
    <Described text={operation.summary} />
  </summary>
  {#if open}
    <div class="columns">
      <TryIt {operation} {...rest} />
      <div class="stack">
        {#each Object.entries( { 'Request fields': operation.body, 'Reply fields': operation.reply } ) as [title, schema] (title)}
          {#if schema && formsOf(schema).some(({ properties }) => Object.keys(properties ?? {}).length > 0)}
            <div>
              <p class="eyebrow">{title}</p>
              <Fields {schema} />
            </div>
          {/if}
        {/each}
      </div>
    </div>
  {/if}
</details>

<style>
  details {
    border-top: 1px solid var(--rule);
  }
  summary {
    padding-block: 0.55rem;
  }
  b {
    color: var(--blue);
  }
  .writes {
    color: var(--pen);
  }
  .columns {
    padding-block: 0.5rem 1.25rem;
  }
</style>
