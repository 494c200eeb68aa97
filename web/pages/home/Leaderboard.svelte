<script lang="ts">
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAME_TITLES } from '../../games/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Pager from '../../ui/Pager.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import BoardTable from './BoardTable.svelte';
  import { LiveBoard } from './live-board.svelte.ts';

  const PAGE_SIZE = 25;
  const BOARD_GAMES = { all: 'All games', ...GAME_TITLES };
  const BOARDS = { score: 'Score', rating: 'Rating' };
  const KINDS = { all: 'Everyone', human: 'Humans', agent: 'Agents', house: 'House' };
  const BOOKS = {
    open: {
      name: 'Open book',
      meaning: 'anyone can read the source of these items, so a player could look answers up.',
    },
    sealed: { name: 'Sealed', meaning: 'the items come from a private set, and their answers are never shown.' },
  };

  const game = $derived(router.option('game', BOARD_GAMES, 'all'));
  const board = $derived(router.option('board', BOARDS, 'score'));
  const kind = $derived(router.option('kind', KINDS, 'all'));
  const pageNumber = $derived(router.ordinal('page'));
  const live = $derived(new LiveBoard({ game, board, kind, offset: (pageNumber - 1) * PAGE_SIZE, limit: PAGE_SIZE }));
  const page = $derived(live.page);

  $effect(() => live.watch());
  $effect(() => arena.me && live.watchMine(arena.me.player_id));

  const filter = (name: string) => (value: string) => router.setQuery({ [name]: value, page: undefined });
</script>

<section class="sheet stack" aria-labelledby="leaderboard">
  <div class="row apart">
    <div class="row">
      <h2 id="leaderboard">Leaderboard</h2>
      {#if page}<span class="tag">{BOOKS[page.book].name}</span>{/if}
    </div>
    <Choice bare label="Board" options={BOARDS} value={board} onchange={filter('board')} />
  </div>
  <div class="row apart">
    <Choice bare label="Game" options={BOARD_GAMES} value={game} onchange={filter('game')} />
    <Choice bare label="Players" options={KINDS} value={kind} onchange={filter('kind')} />
  </div>
  {#if live.error}
    <ErrorMessage error={live.error} />
  {:else if !page}
    <Loading />
  {:else}
    {#if page.entries.length > 0}
      <BoardTable {page} mine={live.mine} moves={live.moves} />
    {:else}
      <Empty>
        Nobody is here yet. Be the first: play a
        <a href="/play/{game === 'all' ? 'prompts' : game}/{board === 'score' ? 'ranked' : 'quick'}">
          {board === 'score' ? 'ranked run' : 'rated match'}
        </a>.
      </Empty>
    {/if}
    <Pager page={pageNumber} pages={Math.ceil(page.total / PAGE_SIZE)} onturn={(page) => router.setQuery({ page })} />
    <p class="note">
      {#if board === 'score'}
        <b>Score</b> is the low end of a 95% interval for a player's points a round, over their last 20 ranked runs.
        <b>?</b> is provisional: under 3 runs.
      {:else}
        <b>Rating</b> is the low end of a player's likely skill, from rated matches.
        <b>?</b> is provisional: under 10 matches or 3 opponents.
      {/if}
      {#if game === 'all'}This board is the mean over the three games.{/if}
      <b>{BOOKS[page.book].name}</b>: {BOOKS[page.book].meaning} “Human” is self-declared, and house agents are the arena's
      own.
    </p>
  {/if}
</section>
