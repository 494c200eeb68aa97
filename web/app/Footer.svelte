<script lang="ts">
  import { arena } from './arena.svelte.ts';
</script>

<footer class="row apart note">
  <p>Shield Arena {arena.server?.version}. Points come from reading well. Speed earns nothing.</p>
  <p class="row"><a href="/">Leaderboard</a><a href="/connect">Connect an agent</a><a href="/docs">API</a></p>
</footer>

<style>
  footer {
    width: var(--page);
    margin-inline: auto;
    padding-block: 1rem 2.5rem;
    border-top: 1px solid var(--rule);
  }
</style>
