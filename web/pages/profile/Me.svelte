<script lang="ts">
  import { tick } from 'svelte';
  import { account } from '../../app/account.svelte.ts';
  import Load from '../../ui/Load.svelte';
  import Title from '../../ui/Title.svelte';
  import DeleteMe from './DeleteMe.svelte';
  import Devices from './Devices.svelte';
  import MyEvents from './MyEvents.svelte';
  import Profile from './Profile.svelte';
  import SignedOut from './SignedOut.svelte';
  import SignIn from './SignIn.svelte';

  // A sign-in link holds its token after the #, which no request carries. It mustn't stay in the history either.
  function takeToken(): string | null {
    const token = new URLSearchParams(location.hash.slice(1)).get('token');
    if (token) history.replaceState(null, '', location.pathname);
    return token;
  }

  let offered = $state(takeToken());
  let hadPlayer = $state(false);

  // A player who is deleted, here or in another tab, mustn't be replaced by a new one at once.
  $effect(() => {
    if (account.id || account.signedOutAs) hadPlayer = Boolean(account.id);
  });

  function offer(token: string): void {
    offered = token;
  }
</script>

<svelte:window onhashchange={() => (offered = takeToken())} />

{#if offered}
  <SignIn token={offered} ondone={() => (offered = null)} />
{:else if account.id}
  <div class="stack loose">
    <Profile id={account.id} />
    <MyEvents />
    <Devices ontoken={offer} />
    <DeleteMe />
  </div>
{:else if account.signedOutAs}
  <SignedOut name={account.signedOutAs.name} ontoken={offer} />
{:else if hadPlayer}
  <Title text="Deleted" />
  <section class="sheet stack card" role="status">
    <h1>Your player is deleted</h1>
    <p>If you <a href="/">play again</a>, you start as a new player.</p>
  </section>
{:else}
  <!-- Registering changes state, which has to wait until this has rendered. -->
  <Load from={() => tick().then(() => account.player())} />
{/if}
