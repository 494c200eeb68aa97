<script lang="ts" generics="Value extends string">
  import { shortcutOf } from '../ui/keyboard.ts';
  import type { Verdict } from './game.ts';

  interface Props {
    legend: string;
    options: Record<Value, Verdict>;
    value: Value | undefined;
    /** Whether the number keys choose here. */
    listens?: boolean;
    /** Leaves the hints out. */
    compact?: boolean;
  }

  let { legend, options, value = $bindable(), listens = true, compact = false }: Props = $props();
  const name = $props.id();
  let fieldset: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const radio = fieldset.querySelectorAll('input')[Number(shortcutOf(event)) - 1];
    // One press may make the next document the listening one, which must not take the same press.
    if (!listens || !radio || event.defaultPrevented) return;
    event.preventDefault();
    radio.click();
    if (!document.activeElement?.matches('[role=listbox]')) radio.focus({ preventScroll: true });
  }
</script>

<svelte:document {onkeydown} />

<fieldset bind:this={fieldset} class={{ compact }}>
  <legend>{legend}</legend>
  <div>
    {#each Object.keys(options) as Value[] as option, position (option)}
      <label title={compact ? options[option].hint : undefined}>
        <input type="radio" {name} value={option} bind:group={value} />
        <span>
          <b>{options[option].name}</b>{#if !compact}<small class="note">{options[option].hint}</small>{/if}
        </span>
        {#if listens && !compact}<kbd aria-hidden="true">{position + 1}</kbd>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.6rem;
    font: 700 var(--text-l) / 1.2 var(--serif);
  }
  div {
    display: grid;
    gap: 0.4rem;
  }
  label {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:hover {
    border-color: var(--edge);
  }
  label:has(:checked) {
    background: var(--highlight-wash);
    border-color: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }
  span {
    flex: 1;
  }
  small {
    display: block;
    line-height: 1.3;
  }
  kbd {
    color: var(--faint);
  }
  .compact legend {
    font-size: 1rem;
  }
  .compact div {
    display: flex;
    flex-wrap: wrap;
  }
  .compact label {
    gap: 0.35rem;
    padding: 0.4rem 0.5rem;
    font-size: var(--text-s);
  }
</style>
