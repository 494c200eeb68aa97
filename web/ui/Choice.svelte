<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: Record<Value, string>;
    value: Value;
    onchange?: (value: Value) => void;
    /** Leaves the label to screen readers. */
    bare?: boolean;
  }

  let { label, options, value = $bindable(), onchange, bare = false }: Props = $props();
  const name = $props.id();

  function choose(option: Value): void {
    if (onchange) onchange(option);
    else value = option;
  }
</script>

<fieldset>
  <legend class={bare ? 'unseen' : 'eyebrow'}>{label}</legend>
  <div>
    {#each Object.keys(options) as Value[] as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => choose(option)} />
        {options[option]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.25rem;
  }
  div {
    display: inline-flex;
    flex-wrap: wrap;
    padding: 0.1875rem;
    background: var(--shade);
    border-radius: var(--radius);
  }
  label {
    position: relative;
    padding: 0.4rem clamp(0.45rem, 1.5vw, 0.7rem);
    border-radius: 0.25rem;
    font-size: var(--text-s);
    font-weight: 500;
  }
  label input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--ink);
    color: var(--paper);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--blue);
    outline-offset: 2px;
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      text-decoration: underline;
    }
  }
</style>
