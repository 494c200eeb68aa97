<script lang="ts">
  let { text = 'Loading…' }: { text?: string } = $props();
</script>

<p class="note" role="status">{text}</p>

<style>
  p {
    padding: 2.5rem 1rem;
    text-align: center;
  }
  p::before {
    content: '';
    display: block;
    width: 5rem;
    height: 0.5rem;
    margin: 0 auto 0.75rem;
    background: var(--highlight);
    transform-origin: left;
    animation: sweep 1.1s ease-in-out infinite;
  }
  @keyframes sweep {
    from {
      transform: scaleX(0);
    }
  }
</style>
