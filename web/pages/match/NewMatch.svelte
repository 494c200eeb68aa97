<script lang="ts">
  import { LIMITS } from '../../../shared/limits.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAME_TITLES } from '../../games/index.ts';
  import { LEVELS, type LANGUAGES } from '../../games/settings.ts';
  import ContentFields from '../../games/ContentFields.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Load from '../../ui/Load.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import Title from '../../ui/Title.svelte';

  const replay_of = router.query('replay_of');
  const creating = new Task();
  let plays = $state(true);
  const form = $state({
    game: router.option('game', GAME_TITLES, 'prompts'),
    level: 'mixed' as keyof typeof LEVELS | 'mixed',
    language: 'en' as keyof typeof LANGUAGES,
    pack: '',
    seats: 16,
    rounds: null as number | null,
    round_seconds: null as number | null,
    paced: false,
    listed: false,
  });

  async function create(): Promise<void> {
    await arena.player();
    const { match_id } = await arena.client.createMatch({
      ...form,
      pack: form.pack || undefined,
      rounds: form.rounds ?? undefined,
      round_seconds: form.round_seconds ?? undefined,
      replay_of,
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
  <Load from={() => arena.client.packs()}>
    {#snippet children(packs)}
      <form class="sheet stack" onsubmit={creating.onSubmit(create)}>
        {#if !replay_of}
          <div class="row apart">
            <Choice
              label="Game"
              options={GAME_TITLES}
              value={form.game}
              onchange={(game) => Object.assign(form, { game, pack: '' })}
            />
            <Choice label="Level" options={{ mixed: 'Mixed', ...LEVELS }} bind:value={form.level} />
          </div>
          <div class="row fields">
            <ContentFields game={form.game} {packs} bind:language={form.language} bind:pack={form.pack} />
          </div>
        {/if}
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
