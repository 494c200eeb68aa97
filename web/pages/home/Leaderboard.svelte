<script lang="ts">
  import { LIMITS } from '../../../shared/limits.ts';
  import { account } from '../../app/account.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { FIRST_GAME, RATED_TITLES } from '../../games/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { BOARD_TITLES } from '../../ui/format.ts';
  import Loading from '../../ui/Loading.svelte';
  import Pager from '../../ui/Pager.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import BoardLegend from './BoardLegend.svelte';
  import BoardTable from './BoardTable.svelte';
  import { LiveBoard } from './live-board.svelte.ts';

  const PAGE_SIZE = 25;
  const BOARD_GAMES = { all: 'All games', ...RATED_TITLES };
  const KINDS = { all: 'Everyone', human: 'Humans', agent: 'Agents', verified: 'Verified', house: 'House' };

  const game = $derived(router.option('game', BOARD_GAMES, 'all'));
  const board = $derived(router.option('board', BOARD_TITLES, 'score'));
  const kind = $derived(router.option('kind', KINDS, 'all'));
  const search = $derived(router.query('search')?.trim().slice(0, LIMITS.nameLength) || undefined);
  const archive = $derived(router.query('archive'));
  const pageNumber = $derived(router.ordinal('page'));
  const live = $derived(
    new LiveBoard({ game, board, kind, search, archive, offset: (pageNumber - 1) * PAGE_SIZE, limit: PAGE_SIZE }),
  );
  const page = $derived(live.page);
  const pages = $derived(page && Math.max(1, Math.ceil(page.total / PAGE_SIZE)));

  let section: HTMLElement;
  let typed = $derived(search ?? '');
  let wantsMyRow = $state(false);
  const finding = new Task();

  $effect(() => live.watch());
  $effect(() => account.me && live.watchMine(account.me.player_id));
  $effect(() => {
    if (pages && pageNumber > pages) router.setQuery({ page: pages });
  });
  $effect(() => {
    if (!wantsMyRow || !page) return;
    section.querySelector<HTMLElement>('.mine a')?.focus();
    wantsMyRow = false;
  });

  const filter = (name: string) => (value: string) => router.setQuery({ [name]: value || undefined, page: undefined });

  function turnTo(page: number): void {
    router.setQuery({ page });
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    filter('search')(typed.trim());
  }

  async function jumpToMe(): Promise<void> {
    const me = await live.rowOf(account.id!);
    if (!me) {
      finding.error = "You aren't on this board yet.";
      return;
    }
    router.setQuery({ search: undefined, page: Math.floor(me.offset / PAGE_SIZE) + 1 });
    wantsMyRow = true;
  }
</script>

<section class="sheet stack" aria-labelledby="leaderboard" tabindex="-1" bind:this={section}>
  <div class="row apart">
    <h2 id="leaderboard">Leaderboard</h2>
    <Choice bare label="Board" options={BOARD_TITLES} value={board} onchange={filter('board')} />
  </div>
  <div class="row apart">
    <Choice bare label="Game" options={BOARD_GAMES} value={game} onchange={filter('game')} />
    <Choice bare label="Players" options={KINDS} value={kind} onchange={filter('kind')} />
  </div>
  <form class="row" role="search" {onsubmit}>
    <label class="field grow">
      <span class="unseen">Player's name</span>
      <input
        type="search"
        placeholder="Find a player"
        maxlength={LIMITS.nameLength}
        bind:value={typed}
        oninput={() => typed || filter('search')('')}
      />
    </label>
    <button>Search</button>
    {#if account.id}<button type="button" onclick={() => finding.run(jumpToMe)}>Jump to me</button>{/if}
  </form>
  {#if archive}<p class="notice">
      This is a closed board, which no longer moves. <a href="/">See the current one</a>.
    </p>{/if}
  <ErrorMessage error={live.error ?? finding.error} />
  {#if page && pageNumber <= pages!}
    {#if page.entries.length > 0}
      <BoardTable {page} mine={live.mine} moves={live.moves} />
    {:else if search}
      <Empty>Nobody on this board has such a name.</Empty>
    {:else}
      <Empty>
        Nobody is here yet. To get on the board, play a
        <a href="/play/{game === 'all' ? FIRST_GAME : game}/{board === 'score' ? 'ranked' : 'quick'}">
          {board === 'score' ? 'ranked run' : 'rated match'}
        </a>.
      </Empty>
    {/if}
    <Pager page={pageNumber} pages={pages!} onturn={turnTo} />
    <BoardLegend {game} {board} />
  {:else if !live.error}
    <!-- It keeps the page long enough to stay scrolled to the board's top. -->
    <div class="loading"><Loading /></div>
  {/if}
</section>

<style>
  .loading {
    min-height: 100vh;
  }
</style>
