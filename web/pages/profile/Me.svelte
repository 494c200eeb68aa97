<script lang="ts">
  import { tick } from 'svelte';
  import { arena } from '../../app/arena.svelte.ts';
  import Load from '../../ui/Load.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Devices from './Devices.svelte';
  import Profile from './Profile.svelte';
  import SignIn from './SignIn.svelte';

  // A sign-in link holds its token after the #, which no request carries. It mustn't stay in the history either.
  function takeToken(): string | null {
    const token = new URLSearchParams(location.hash.slice(1)).get('token');
    if (token) history.replaceState(null, '', location.pathname);
    return token;
  }

  let offered = $state(takeToken());
  const id = $derived(arena.me?.player_id);
</script>

<svelte:window onhashchange={() => (offered = takeToken())} />

{#if offered}
  <SignIn token={offered} ondone={() => (offered = null)} />
{:else if id}
  <div class="stack loose">
    <Profile {id} />
    <Devices onoffer={(token) => (offered = token)} />
  </div>
{:else}
  <!-- Registering changes state, which has to wait until this has rendered. -->
  <Load from={() => tick().then(() => arena.player())}><Loading /></Load>
{/if}
