<script lang="ts">
  import { renderSVG } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();
</script>

<img src="data:image/svg+xml,{encodeURIComponent(renderSVG(text, { border: 3 }))}" alt={label} />

<style>
  img {
    width: 10rem;
    height: 10rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
</style>
