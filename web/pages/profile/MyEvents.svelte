<script lang="ts">
  import { MODES } from '../../../shared/modes.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import Empty from '../../ui/Empty.svelte';
  import { count } from '../../ui/format.ts';
  import Load from '../../ui/Load.svelte';
  import ChallengeList from '../challenge/ChallengeList.svelte';
</script>

<section class="sheet stack" aria-labelledby="mine">
  <h2 id="mine">Your challenges and open matches</h2>
  <Load from={() => Promise.all([arena.client.myChallenges(), arena.client.openMatches()])}>
    {#snippet children([challenges, matches])}
      {#each matches as { match_id, game, mode, code, standings } (match_id)}
        <div>
          <a href="/match/{match_id}"><b>{MODES[mode].title} {code}</b></a>
          <p class="note">{GAMES[game].title} · {count(standings.length, 'player')}</p>
        </div>
      {/each}
      {#if challenges.length > 0}
        <ChallengeList {challenges} />
      {:else if matches.length === 0}
        <Empty>None yet. <a href="/host">Host a match</a>, or <a href="/host/challenge">set a challenge</a>.</Empty>
      {/if}
    {/snippet}
  </Load>
</section>
