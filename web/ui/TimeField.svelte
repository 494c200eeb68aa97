<script lang="ts">
  /** `value` is an ISO 8601 time. The field shows it in the visitor's own time zone. */
  let {
    label,
    value = $bindable(),
    required = false,
  }: { label: string; value?: string; required?: boolean } = $props();

  function read(): string {
    if (!value) return '';
    const time = new Date(value);
    return new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
      .toISOString()
      .slice(0, 'YYYY-MM-DDThh:mm'.length);
  }

  // Only at first: writing back into a field while it is being typed in would clear its parts.
  const initial = read();

  function write(local: string): void {
    value = local ? new Date(local).toISOString() : undefined;
  }
</script>

<label class="field grow">
  <span class="eyebrow">{label}</span>
  <input
    type="datetime-local"
    max="9999-12-31T23:59"
    {required}
    value={initial}
    oninput={({ currentTarget }) => write(currentTarget.value)}
  />
</label>

<style>
  .field.grow {
    flex-basis: 13rem;
  }
</style>
