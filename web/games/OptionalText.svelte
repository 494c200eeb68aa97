<script lang="ts">
  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<label class="field">
  <span class="note">{label} (optional)</span>
  <textarea rows="2" maxlength="4000" bind:value></textarea>
</label>
