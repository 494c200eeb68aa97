<script lang="ts">
  import type { MatchSummary } from '../../../shared/matches.ts';
  import { account } from '../../app/account.svelte.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import { safeText } from '../../text/safe-text.ts';
  import Bar from '../../ui/Bar.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Loading from '../../ui/Loading.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';

  const SHOWN = 6;
  let matches = $state.raw<MatchSummary[]>();
  let error = $state.raw<unknown>();
  let showsAll = $state(false);

  $effect(() =>
    arena.live.watchLobby(
      (latest) => (matches = latest),
      (thrown) => (error = thrown),
    ),
  );

  const isMine = ({ standings }: MatchSummary): boolean =>
    standings.some(({ player_id, left }) => player_id === account.id && !left);
  const verbOf = (match: MatchSummary): string =>
    isMine(match) ? 'Return' : match.status === 'lobby' ? 'Join' : 'Watch';
  const ordered = $derived(matches?.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a))));
</script>

<section class="stack tight" aria-labelledby="open-matches">
  <h2 id="open-matches">Playing now</h2>
  {#if error}
    <ErrorMessage {error} />
  {:else if !ordered}
    <Loading />
  {:else if ordered.length === 0}
    <Empty>No match is on. Press Play, and house agents will join you if nobody else does.</Empty>
  {:else}
    <ul>
      {#each showsAll ? ordered : ordered.slice(0, SHOWN) as match (match.match_id)}
        <li class="line">
          <div class="field">
            <p>
              <strong>{GAMES[match.game].title}</strong>
              <span class="note">
                {match.status === 'lobby'
                  ? `${match.standings.length} of ${match.seats} seats taken`
                  : `round ${Math.max(1, match.round + 1)} of ${match.rounds}`}
              </span>
            </p>
            <p class="note names">
              {#each match.standings.slice(0, 4) as { player_id, name }, position (player_id)}
                {position > 0 ? ', ' : ''}<bdi>{safeText(name)}</bdi>
              {/each}
            </p>
            <Bar share={(match.round + 1) / match.rounds} tone="pen" />
          </div>
          <a class="button small" href="/match/{match.match_id}">{verbOf(match)}</a>
        </li>
      {/each}
    </ul>
    {#if ordered.length > SHOWN && !showsAll}
      <button class="small" onclick={() => (showsAll = true)}>Show all {ordered.length}</button>
    {/if}
  {/if}
</section>

<style>
  li {
    padding-block: 0.6rem;
  }
  .names {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
