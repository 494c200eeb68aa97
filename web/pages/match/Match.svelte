<script lang="ts">
  import type { MatchView } from '../../../shared/matches.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { MODES } from '../../../shared/modes.ts';
  import { GAMES } from '../../games/index.ts';
  import { count } from '../../ui/format.ts';
  import Loading from '../../ui/Loading.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Title from '../../ui/Title.svelte';
  import { Answers } from './answers.svelte.ts';
  import Lobby from './lobby/Lobby.svelte';
  import Play from './play/Play.svelte';
  import Replay from './results/Replay.svelte';
  import Results from './results/Results.svelte';
  import { seatIn, wasRemovedFrom } from './seat.ts';

  let { id, view }: { id: string; view?: 'replay' | 'projector' } = $props();
  let match = $state.raw<MatchView>();
  let error = $state.raw<unknown>();
  const answers = new Answers();
  const projector = $derived(view === 'projector');

  const isMyOpenRun = (latest: MatchView): boolean =>
    MODES[latest.mode].solo && latest.status !== 'finished' && seatIn(latest)?.left === false;

  function show(latest: MatchView): void {
    // A join code lasts a day, and an id for good.
    if (latest.match_id !== id) return router.replace(router.path.replace(id, latest.match_id));
    if (!view && isMyOpenRun(latest)) return router.replace(`/play/${latest.game}/ranked`);
    // The lobby, the play and the results are pages of their own, and each starts at its top.
    if (view !== 'replay' && latest.status !== match?.status) scrollTo(0, 0);
    match = latest;
    error = undefined;
  }

  $effect(() => arena.live.watchMatch(id, show, (thrown) => (error = thrown)));
</script>

<Title text={match ? `${GAMES[match.game].title} match` : 'Match'} />

{#if error}
  <section class="sheet stack card">
    <h1>That match can't be shown</h1>
    <ErrorMessage
      {error}
      sentences={{
        NOT_FOUND:
          'There is no match with that link or code. If it is in your results, the operator has deleted it, and what it did to ranks stays.',
      }}
    />
    <p>Check the link or the code, or <a href="/">find another match</a>.</p>
  </section>
{:else if !match}
  <Loading />
{:else}
  <div class={['stack', { projector }]}>
    <div class="row apart">
      <div class="row heading">
        <h1>{GAMES[match.game].title}</h1>
        <p class="note">
          {MODES[match.mode].title} · {count(match.rounds, 'round')} · {match.pack ?? match.level}
        </p>
      </div>
      {#if view}
        <a class="note" href="/match/{id}">{projector ? 'Leave projector view' : 'Back to the match'}</a>
      {:else if match.status !== 'finished'}
        <!-- A player answers in this window, so the projector gets another. -->
        <a class="note to-projector" href="/match/{id}/projector" target={seatIn(match) && '_blank'}>Projector view</a>
      {/if}
    </div>
    {#if wasRemovedFrom(match) && !projector}
      <p class="notice" role="alert">The host removed you from this match. You can still watch.</p>
    {/if}
    <ErrorMessage error={answers.error} />
    {#if view === 'replay'}
      <Replay {match} />
    {:else if match.status === 'lobby'}
      <Lobby {match} {projector} />
    {:else if match.status === 'playing'}
      <Play {match} {projector} {answers} />
    {:else}
      <Results {match} />
    {/if}
  </div>
{/if}

<style>
  .heading {
    align-items: baseline;
  }
  .heading h1 {
    font-size: var(--text-xl);
  }
  :global(html:has(.projector)) {
    font-size: max(100%, 1.3vw);
  }
  :global(body:has(.projector) :is(header .bar, footer)) {
    display: none;
  }
  @media (max-width: 42rem) {
    .to-projector {
      display: none;
    }
  }
</style>
