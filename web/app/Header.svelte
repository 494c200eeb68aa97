<script lang="ts">
  import { safeText } from '../text/safe-text.ts';
  import { account } from './account.svelte.ts';
  import { arena } from './arena.svelte.ts';
  import { FIRST_GAME } from '../games/index.ts';
  import Notices from './Notices.svelte';
  import { router } from './router.svelte.ts';

  const STATES = { connecting: '○ Connecting', online: '● Live', offline: '○ Offline' };
  const LINKS = [
    { href: `/play/${FIRST_GAME}`, pages: /^\/play\/\w+$/, label: 'Practise' },
    { href: `/learn/${FIRST_GAME}`, pages: /^\/learn\//, label: 'Learn' },
    { href: '/host', pages: /^\/host$/, label: 'Host' },
    { href: '/host/challenge', pages: /^\/host\/challenge$/, label: 'Set a challenge' },
    { href: '/connect', pages: /^\/(connect|docs)$/, label: 'Agents' },
  ];
</script>

<header>
  <div class="bar">
    <a class="brand" href="/"><img src="/shield.svg" alt="" width="28" height="28" />Shield Arena</a>
    <nav aria-label="Site">
      {#each LINKS as { href, pages, label } (href)}
        <a {href} aria-current={pages.test(router.path)}>{label}</a>
      {/each}
    </nav>
    <a class="me" href="/me" aria-current={router.path === '/me'}>
      <bdi>{account.me ? safeText(account.me.name) : 'Profile'}</bdi>
    </a>
    <span class={['state', { good: arena.connection === 'online' }]}>{STATES[arena.connection]}</span>
  </div>
  <Notices />
</header>

<style>
  header {
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.5rem;
    align-items: center;
    width: var(--page);
    margin-inline: auto;
  }
  a {
    white-space: nowrap;
  }
  .brand {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    margin-right: auto;
    padding-block: 0.7rem;
    font: 700 var(--text-l) var(--serif);
    text-decoration: none;
  }
  nav {
    display: flex;
    gap: clamp(0.75rem, 3vw, 1.25rem);
  }
  nav a,
  .me {
    flex: none;
    padding-block: 0.9rem;
    font-size: var(--text-s);
    font-weight: 600;
    text-decoration: none;
  }
  a[aria-current='true'] {
    box-shadow: inset 0 -3px var(--pen);
  }
  .me {
    max-width: 12rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .state {
    font-size: var(--text-xs);
    font-weight: 600;
  }
  @media (max-width: 56rem) {
    nav {
      order: 1;
      flex-wrap: wrap;
      row-gap: 0;
      width: 100%;
    }
    nav a {
      padding-block: 0.2rem 0.6rem;
    }
    .bar {
      column-gap: 0.75rem;
    }
    .me {
      flex: 1 1 0;
      max-width: max-content;
    }
  }
</style>
