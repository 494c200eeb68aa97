<script lang="ts">
  import { LIMITS } from '../../../shared/limits.ts';
  import { account } from '../../app/account.svelte.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAME_TITLES, GAMES } from '../../games/index.ts';
  import Load from '../../ui/Load.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import Title from '../../ui/Title.svelte';
  import ItemFields from './ItemFields.svelte';
  import { usualItems } from './items.ts';

  const replay_of = router.query('replay_of');
  const creating = new Task();
  let plays = $state(true);
  let items = $state(usualItems());
  let defended = $state(false);
  const mayBeDefended = $derived(GAMES[items.game].defendedIn !== undefined);
  const form = $state({
    seats: 16,
    rounds: null as number | null,
    round_seconds: null as number | null,
    paced: false,
    listed: false,
  });

  async function create(): Promise<void> {
    await account.player();
    const { match_id } = await arena.client.createMatch({
      ...form,
      ...items,
      pack: items.pack || undefined,
      rounds: form.rounds ?? undefined,
      round_seconds: form.round_seconds ?? undefined,
      replay_of,
      defended: (mayBeDefended && defended) || undefined,
    });
    if (plays) await arena.client.command(match_id, { type: 'join' });
    router.go(`/match/${match_id}`);
  }
</script>

<Title text="Host a match" />
<div class="stack narrow">
  <h1>Host a match</h1>
  <p>
    {#if replay_of}It deals the items of <a href="/match/{encodeURIComponent(replay_of)}">an earlier match</a> again.{/if}
    You get a link, a code and a QR code for people and agents to join by. Hosted matches are unrated.
  </p>
  <p>
    In a match, everybody plays at once. To let them play in their own time, <a href="/host/challenge">
      set a challenge
    </a>.
  </p>
  <Load from={() => arena.client.packs()}>
    {#snippet children(packs)}
      <form class="sheet stack" onsubmit={creating.onSubmit(create)}>
        {#if !replay_of}<ItemFields {packs} titles={GAME_TITLES} bind:items />{/if}
        <div class="row fields">
          <label class="field grow">
            <span class="eyebrow">Seats</span>
            <input type="number" min="2" max={LIMITS.seats} required bind:value={form.seats} />
          </label>
          <label class="field grow">
            <span class="eyebrow">Rounds</span>
            <input type="number" min="1" max={LIMITS.matchRounds} placeholder="The usual" bind:value={form.rounds} />
          </label>
          <label class="field grow">
            <span class="eyebrow">Seconds a round</span>
            <input type="number" min="5" max="3600" placeholder="By item length" bind:value={form.round_seconds} />
          </label>
        </div>
        <div class="stack tight">
          {#if mayBeDefended}
            <label class="check">
              <input type="checkbox" bind:checked={defended} />Attack a live agent, which you seat in the lobby
            </label>
          {/if}
          <label class="check"><input type="checkbox" bind:checked={plays} />I play too</label>
          <label class="check">
            <input type="checkbox" bind:checked={form.paced} />Keep each answer up until I move on
          </label>
          <label class="check"><input type="checkbox" bind:checked={form.listed} />List it on the home page</label>
        </div>
        <ErrorMessage error={creating.error} />
        <button class="primary">{creating.busy ? 'Creating…' : 'Create match'}</button>
      </form>
    {/snippet}
  </Load>
</div>
