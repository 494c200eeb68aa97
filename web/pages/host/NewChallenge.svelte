<script lang="ts">
  import type { ChallengeInfo } from '../../../shared/challenges.ts';
  import { LIMITS } from '../../../shared/limits.ts';
  import { account } from '../../app/account.svelte.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Load from '../../ui/Load.svelte';
  import { oneLineRule } from '../../ui/sentences.ts';
  import { Task } from '../../ui/task.svelte.ts';
  import TimeField from '../../ui/TimeField.svelte';
  import Title from '../../ui/Title.svelte';
  import { inviteesIn } from '../challenge/invitees.ts';
  import InviteesField from '../challenge/InviteesField.svelte';
  import ItemFields from './ItemFields.svelte';
  import { usualItems } from './items.ts';

  const WEEK_MS = 7 * 24 * 3600_000;
  const TITLE_LENGTH = 100;
  const RESULTS = { live: 'After each answer', at_close: 'After the deadline' };

  const creating = new Task();
  let items = $state(usualItems());
  let list = $state('');
  const form = $state({
    name: '',
    opens_at: undefined as string | undefined,
    closes_at: new Date(Date.now() + WEEK_MS).toISOString(),
    rounds: null as number | null,
    results: 'live' as ChallengeInfo['results'],
    listed: false,
  });

  async function create(): Promise<void> {
    await account.player();
    const { code } = await arena.client.createChallenge({
      ...form,
      ...items,
      pack: items.pack || undefined,
      rounds: form.rounds ?? undefined,
      invitees: list.trim() ? inviteesIn(list).map(({ name }) => name) : undefined,
    });
    router.go(`/c/${code}/host`);
  }
</script>

<Title text="Set a challenge" />
<div class="stack narrow">
  <h1>Set a challenge</h1>
  <p>
    Everybody gets the same items, and answers them in their own time before your deadline. You see who has finished,
    and what they fell for. To have them play at once, <a href="/host">host a match</a>.
  </p>
  <Load from={() => arena.client.packs()}>
    {#snippet children(packs)}
      <form class="sheet stack" onsubmit={creating.onSubmit(create)}>
        <label class="field">
          <span class="eyebrow">Title</span>
          <input bind:value={form.name} required maxlength={TITLE_LENGTH} placeholder="Spring phishing check" />
        </label>
        <ItemFields {packs} bind:items />
        <div class="row fields">
          <label class="field grow">
            <span class="eyebrow">Rounds</span>
            <input
              type="number"
              min="1"
              max={LIMITS.challengeRounds}
              placeholder="The usual"
              bind:value={form.rounds}
            />
          </label>
          <TimeField label="Opens (optional)" bind:value={form.opens_at} />
          <TimeField label="Deadline" required bind:value={form.closes_at} />
        </div>
        <div class="stack tight">
          <Choice label="Players see the right answers" options={RESULTS} bind:value={form.results} />
          <p class="note">For an exam, choose after the deadline, so that nobody can pass the right answers on.</p>
        </div>
        <div class="stack tight">
          <InviteesField label="People to invite (optional)" bind:list />
          <p class="note">
            Each gets a personal link, which you send them, and nobody else is admitted. With no list, anybody who has
            the code can play.
          </p>
        </div>
        <label class="check">
          <input type="checkbox" bind:checked={form.listed} />List it on the home page, with public standings
        </label>
        <ErrorMessage
          error={creating.error}
          sentences={{
            name: oneLineRule('title', TITLE_LENGTH),
            TOO_LARGE: 'That is too much for one challenge. Choose fewer rounds.',
          }}
        />
        <button class="primary">{creating.busy ? 'Creating…' : 'Create challenge'}</button>
      </form>
    {/snippet}
  </Load>
</div>
