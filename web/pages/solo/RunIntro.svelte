<script lang="ts">
  import type { GameName } from '../../../shared/games/index.ts';
  import type { MatchSummary } from '../../../shared/matches.ts';
  import { MODES } from '../../../shared/modes.ts';
  import type { Result } from '../../../shared/players.ts';
  import { account } from '../../app/account.svelte.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { poll } from '../../app/polling.ts';
  import Clock from '../../ui/Clock.svelte';
  import { dateTime, points } from '../../ui/format.ts';

  const REFRESH_MS = 15_000;

  let { game, busy, onstart }: { game: GameName; busy: boolean; onstart: () => void } = $props();
  let open = $state.raw<MatchSummary>();
  let last = $state.raw<Result>();

  const isRunOfGame = (each: MatchSummary | Result): boolean => each.game === game && MODES[each.mode].solo;

  async function findRuns(playerId: string): Promise<void> {
    const [matches, { results }] = await Promise.all([arena.client.openMatches(), arena.client.results(playerId)]);
    open = matches.find(isRunOfGame);
    last = results.find(isRunOfGame);
  }

  $effect(() => {
    const { id } = account;
    if (id) return poll(() => findRuns(id), REFRESH_MS);
  });
</script>

<section class="sheet stack card">
  <h2>Ranked run</h2>
  {#if open}
    <p role="status">You have a run open, at item {open.round + 1} of {open.rounds}.</p>
    {#if open.until}<p class="note">In <Clock until={open.until} /> it counts, finished or not.</p>{/if}
  {:else}
    <p>
      A run deals mixed levels in English from a secret seed, with no lives and at least an hour to finish. Your last 20
      runs make your Score on the leaderboard.
    </p>
    <p class="note">
      It counts from its first item. If you give up or the time runs out, the items left earn the lowest reward.
    </p>
  {/if}
  <button class="primary" onclick={() => busy || onstart()}>
    {busy ? 'Dealing…' : `${open ? 'Resume' : 'Start'} ranked run`}
  </button>
  {#if last}
    <p class="note">
      <a href="/match/{last.match_id}">Your last run</a>
      {(last.answered ?? last.rounds) < last.rounds ? 'ended unfinished' : 'ended'} on {dateTime(last.finished_at)}, and
      counted at
      {points(last.points / last.rounds)} a round.
    </p>
  {/if}
  <p class="note">To warm up first, <a href="/play/{game}">practise</a>.</p>
</section>
