<script lang="ts">
  import type { MatchSummary } from '../../shared/matches.ts';
  import { MODES } from '../../shared/modes.ts';
  import { GAMES } from '../games/index.ts';
  import Clock from '../ui/Clock.svelte';
  import { account } from './account.svelte.ts';
  import { arena } from './arena.svelte.ts';
  import { poll } from './polling.ts';
  import { router } from './router.svelte.ts';

  const REFRESH_MS = 15_000;

  /** `path` is the page that it was asked for on. On the next page, the match may be over. */
  let found = $state.raw<{ path: string; playerId: string; matches: MatchSummary[] }>();

  $effect(() => {
    const [path, playerId] = [router.path, account.id];
    if (!playerId) return;
    return poll(async () => (found = { path, playerId, matches: await arena.client.openMatches() }), REFRESH_MS);
  });

  const isPlaying = ({ status, standings }: MatchSummary): boolean =>
    status === 'playing' && standings.some(({ player_id, left }) => player_id === account.id && !left);
  const isShowing = ({ match_id, game, mode }: MatchSummary): boolean =>
    router.path.includes(match_id) || router.path === `/play/${game}/${MODES[mode].solo ? 'ranked' : 'quick'}`;
  const elsewhere = $derived(
    found?.path === router.path && found.playerId === account.id
      ? found.matches.filter((match) => isPlaying(match) && !isShowing(match))
      : [],
  );
</script>

{#each elsewhere as { match_id, game, mode, until } (match_id)}
  <p class="notice">
    Your {MODES[mode].title.toLowerCase()} of {GAMES[game].title} is still open.
    {#if MODES[mode].solo && until}In <Clock {until} /> it counts, finished or not.{/if}
    <a href="/match/{match_id}">Go back to it</a>
  </p>
{/each}
