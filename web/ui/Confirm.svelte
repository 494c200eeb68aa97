<script lang="ts">
  let { label, warning, onconfirm }: { label: string; warning: string; onconfirm: () => void } = $props();
  let asking = $state(false);

  function confirm(): void {
    asking = false;
    onconfirm();
  }
</script>

<div class="row">
  <button class="small" aria-expanded={asking} onclick={() => (asking = !asking)}>{asking ? 'Cancel' : label}</button>
  {#if asking}
    <span class="note" role="alert">{warning}</span>
    <button class="small bad" onclick={confirm}>Yes, {label.toLowerCase()}</button>
  {/if}
</div>
