<script lang="ts">
  import { LIMITS } from '../../shared/limits.ts';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<label class="field grow">
  <span class="eyebrow">{label}</span>
  <input bind:value required maxlength={LIMITS.nameLength} autocomplete="off" />
</label>
