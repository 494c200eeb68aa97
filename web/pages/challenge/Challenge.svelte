<script lang="ts">
  import type { ChallengeView } from '../../../shared/challenges.ts';
  import { account } from '../../app/account.svelte.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import { safeText } from '../../text/safe-text.ts';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { count } from '../../ui/format.ts';
  import Loading from '../../ui/Loading.svelte';
  import Pager from '../../ui/Pager.svelte';
  import Title from '../../ui/Title.svelte';
  import Hosting from './host/Hosting.svelte';
  import Sitting from './Sitting.svelte';
  import Standings from './Standings.svelte';
  import { statusOf } from './status.ts';

  const PAGE_SIZE = 25;

  let { id, view }: { id: string; view?: 'host' } = $props();
  let challenge = $state.raw<Omit<ChallengeView, 'me'>>();
  let error = $state.raw<unknown>();
  let page = $state(1);
  const isHost = $derived(challenge?.host_id === account.id);

  $effect(() =>
    arena.live.watchChallenge(
      id,
      { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE },
      (latest) => (challenge = latest),
      (thrown) => (error = thrown),
    ),
  );
</script>

{#snippet standings()}
  {#if challenge?.listed || isHost}
    <Standings challenge={challenge!}>
      <Pager {page} pages={Math.ceil(challenge!.total / PAGE_SIZE)} onturn={(next) => (page = next)} />
    </Standings>
  {/if}
{/snippet}

<Title text={challenge?.name ?? 'Challenge'} />

{#if error}
  <section class="sheet stack card">
    <h1>That challenge can't be shown</h1>
    <ErrorMessage
      {error}
      sentences={{ NOT_FOUND: 'There is no challenge with that link or code. Its host may have deleted it.' }}
    />
  </section>
{:else if !challenge}
  <Loading />
{:else}
  <div class="stack">
    <div class="row apart">
      <div>
        <h1><bdi>{safeText(challenge.name)}</bdi></h1>
        <p class="note">{GAMES[challenge.game].title} · {count(challenge.rounds, 'item')} · {statusOf(challenge)}</p>
      </div>
      {#if view}
        <a class="note" href="/c/{id}">The players' page</a>
      {:else if isHost}
        <a class="note" href="/c/{id}/host">The host's page</a>
      {/if}
    </div>
    {#if !view}
      <Sitting {challenge} {standings} />
    {:else if isHost}
      <Hosting {challenge} {standings} />
    {:else if challenge.host_id === null}
      <p class="notice">
        The server's operator set this challenge, so it has no host's page. The operator reads its results from
        <code>/api/challenges/{challenge.code}/report.csv</code>, with the operator's token.
      </p>
    {:else}
      <ErrorMessage
        error="Only the challenge's host can see this page. If that is you, open your sign-in link on this device."
      />
    {/if}
  </div>
{/if}

<style>
  h1 {
    overflow: hidden;
    padding-bottom: 0.15em;
    font-size: var(--text-xl);
  }
</style>
