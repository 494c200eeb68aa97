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
  import Lobby from './lobby/Lobby.svelte';
  import Play from './play/Play.svelte';
  import Replay from './results/Replay.svelte';
  import Results from './results/Results.svelte';
  import { seatIn } from './seat.ts';

  let { id, mode }: { id: string; mode?: 'replay' | 'projector' } = $props();
  let match = $state.raw<MatchView>();
  let error = $state.raw<unknown>();
  const projector = $derived(mode === 'projector');

  $effect(() =>
    arena.live.watchMatch(
      id,
      (view) => {
        // A join code lasts a day, and an id for good.
        if (view.match_id !== id) router.replace(router.path.replace(id, view.match_id));
        else if (view.mode === 'run' && view.status !== 'finished' && seatIn(view)?.left === false && !mode)
          router.replace(`/play/${view.game}/ranked`);
        else [match, error] = [view, undefined];
      },
      (thrown) => (error = thrown),
    ),
  );
</script>

<Title text={match ? `${GAMES[match.game].title} match` : 'Match'} />

{#if error}
  <section class="sheet stack card">
    <h1>That match can't be shown</h1>
    <ErrorMessage {error} />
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
          {MODES[match.mode].title} · {count(match.rounds, 'round')} · {match.pack ?? match.level}{match.sealed
            ? ' · sealed'
            : ''}
        </p>
      </div>
      {#if mode}
        <a class="note" href="/match/{id}">{projector ? 'Leave projector view' : 'Back to the match'}</a>
      {:else if match.status !== 'finished'}
        <a class="note to-projector" href="/match/{id}/projector">Projector view</a>
      {/if}
    </div>
    {#if mode === 'replay'}
      <Replay {match} />
    {:else if match.status === 'lobby'}
      <Lobby {match} {projector} />
    {:else if match.status === 'playing'}
      <Play {match} {projector} />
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
