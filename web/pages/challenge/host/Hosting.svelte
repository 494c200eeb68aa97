<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ChallengeReport, ChallengeSummary } from '../../../../shared/challenges.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import { poll } from '../../../app/polling.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { download } from '../../../ui/download.ts';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import Invite from '../../../ui/Invite.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import Pager from '../../../ui/Pager.svelte';
  import { Task } from '../../../ui/task.svelte.ts';
  import { resultsAreOut } from '../status.ts';
  import Controls from './Controls.svelte';
  import MostMissed from './MostMissed.svelte';
  import People, { STATUSES } from './People.svelte';

  const PAGE_SIZE = 25;
  const REFRESH_MS = 3000;
  const FILTERS = { all: 'Everyone', ...STATUSES };

  let { challenge, standings }: { challenge: ChallengeSummary; standings: Snippet } = $props();
  const { challenge_id, code, invite_only, started, finished } = $derived(challenge);
  let report = $state.raw<ChallengeReport>();
  let filter = $state<keyof typeof FILTERS>('all');
  let page = $state(1);
  let lastAsked = 0;
  const saving = new Task();
  const query = $derived({
    status: filter === 'all' ? undefined : filter,
    offset: (page - 1) * PAGE_SIZE,
    limit: PAGE_SIZE,
  });
  const pages = $derived(Math.max(1, Math.ceil((report?.total ?? 0) / PAGE_SIZE)));

  async function refresh(asked = query): Promise<void> {
    const ticket = ++lastAsked;
    const latest = await arena.client.challengeReport(challenge_id, asked);
    if (ticket !== lastAsked) return;
    report = latest;
    page = Math.min(page, pages);
  }

  $effect(() => {
    const asked = query;
    return poll(() => refresh(asked), REFRESH_MS);
  });

  const saveCsv = async (): Promise<void> =>
    download(`shield-arena-${code}.csv`, await arena.client.challengeCsv(challenge_id));
</script>

<section class="sheet stack" aria-label="People">
  <div class="row apart">
    <h2>{started} begun, {finished} finished</h2>
    <button class="small" onclick={() => saving.run(saveCsv)}>
      Download {invite_only ? 'links and results' : 'results'} as CSV
    </button>
  </div>
  <ErrorMessage error={saving.error} />
  {#if invite_only}
    <p class="note">Send each person their own link. The CSV has them all, ready for a mail merge.</p>
  {/if}
  <Choice bare label="Show" options={FILTERS} bind:value={filter} />
  {#if report}
    <People {report} />
    <Pager {page} {pages} onturn={(next) => (page = next)} />
  {:else}
    <Loading />
  {/if}
</section>
{#if report && resultsAreOut(report)}<MostMissed {report} />{/if}
<div class="columns">
  <div class="stack">
    {#if !invite_only}<Invite {code} path="/c/{code}" />{/if}
    {@render standings()}
  </div>
  <Controls {challenge} onchange={refresh} />
</div>
