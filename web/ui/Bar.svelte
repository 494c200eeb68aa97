<script lang="ts">
  let { share, tone = 'ink' }: { share: number; tone?: 'ink' | 'good' | 'bad' | 'pen' } = $props();
</script>

<div aria-hidden="true"><span style:transform="scaleX({share})" style:background="var(--{tone})"></span></div>

<style>
  div {
    height: 0.375rem;
    overflow: hidden;
    background: var(--shade);
    border-radius: 1rem;
  }
  span {
    display: block;
    height: 100%;
    transform-origin: left;
    transition: transform 0.4s;
  }
</style>
