<script lang="ts">
  import type { ToolDefinition } from '../../../shared/games/errands.ts';
  import { inWords } from '../../ui/format.ts';
  import { parametersOf } from './parameters.ts';

  /** The fields for one tool's arguments. */
  let { tool, values = $bindable() }: { tool: ToolDefinition; values: Record<string, string> } = $props();
  const PARAGRAPHS = /^(body|text|content|note|description|reason|\w+_text)$/;
</script>

<p class="note">{tool.description}</p>
{#each parametersOf(tool) as { name, isRequired, options, hint } (name)}
  <label class="field">
    <span class="eyebrow">{inWords(name)}{isRequired ? '' : ' (optional)'}</span>
    {#if options}
      <select bind:value={values[name]}>
        <option value=""></option>
        {#each options as option (option)}<option>{option}</option>{/each}
      </select>
    {:else if PARAGRAPHS.test(name)}
      <textarea rows="3" maxlength="4000" bind:value={values[name]}></textarea>
    {:else}
      <input maxlength="200" autocapitalize="off" autocomplete="off" placeholder={hint} bind:value={values[name]} />
    {/if}
  </label>
{/each}

<style>
  .field {
    max-width: 36rem;
  }
</style>
