<script lang="ts">
  import Loading from '../ui/Loading.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import { account } from './account.svelte.ts';
  import { arena } from './arena.svelte.ts';
  import Footer from './Footer.svelte';
  import Header from './Header.svelte';
  import { poll } from './polling.ts';
  import { router } from './router.svelte.ts';
  import { pageAt } from './routes.ts';

  const REFRESH_MS = 30_000;

  $effect(() => poll(() => Promise.all([arena.refresh(), account.refresh()]), REFRESH_MS));
</script>

<svelte:window onpopstate={router.sync} />
<svelte:document onclick={router.follow} />

<a class="skip button" href="#main">Skip to the page</a>
<Header />
<main id="main" tabindex="-1">
  {#key router.path}
    {#await pageAt(router.path)}
      <Loading />
    {:then { Page, props }}
      <Page {...props} />
    {:catch}
      <ErrorMessage
        error="This page didn't load. The server may be down, or updated."
        retry={() => location.reload()}
      />
    {/await}
  {/key}
</main>
<Footer />

<style>
  :global(:root) {
    --page: min(100% - 2 * var(--gutter), 76rem);
  }
  main {
    flex: 1;
    width: var(--page);
    margin-inline: auto;
    padding-block: var(--gutter) 3rem;
  }
  .skip {
    position: fixed;
    z-index: 5;
    top: 0.5rem;
    left: 0.5rem;
  }
  .skip:not(:focus) {
    clip-path: inset(50%);
  }
</style>
