<script lang="ts">
  import type { ChallengeCommand, ChallengeSummary } from '../../../../shared/challenges.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import { router } from '../../../app/router.svelte.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import HouseAgents from '../../../ui/HouseAgents.svelte';
  import { Task } from '../../../ui/task.svelte.ts';
  import TimeField from '../../../ui/TimeField.svelte';
  import { inviteesIn } from '../invitees.ts';
  import InviteesField from '../InviteesField.svelte';

  let { challenge, onchange }: { challenge: ChallengeSummary; onchange: () => Promise<void> } = $props();
  const { challenge_id, status, results, invite_only, closes_at } = $derived(challenge);
  const isClosed = $derived(status === 'closed');
  let deadline = $derived<string | undefined>(closes_at);
  let list = $state('');
  let seated = $state<string[]>([]);
  const sending = new Task();

  async function send(command: ChallengeCommand): Promise<void> {
    await arena.client.commandChallenge(challenge_id, command);
    await onchange();
  }

  async function invite(): Promise<void> {
    await send({ type: 'invite', invitees: inviteesIn(list).map(({ name }) => name) });
    list = '';
  }

  async function seat(player_id: string): Promise<void> {
    await send({ type: 'add_agent', player_id });
    seated.push(player_id);
  }

  async function remove(): Promise<void> {
    await arena.client.deleteChallenge(challenge_id);
    router.go('/me');
  }
</script>

<section class="sheet stack" aria-labelledby="manage">
  <h2 id="manage">Manage</h2>
  <ErrorMessage error={sending.error} />
  {#if !isClosed || results === 'live'}
    <form class="row fields" onsubmit={sending.onSubmit(() => send({ type: 'extend', closes_at: deadline! }))}>
      <TimeField label="Deadline" required bind:value={deadline} />
      <button>{isClosed ? 'Reopen' : 'Move the deadline'}</button>
    </form>
  {/if}
  {#if !isClosed}
    {#if invite_only}
      <form class="stack tight" onsubmit={sending.onSubmit(invite)}>
        <InviteesField label="More people to invite" required bind:list />
        <p><button>Add them</button></p>
      </form>
    {/if}
    <h3>Compare with a house agent</h3>
    <HouseAgents game={challenge.game} {seated} onadd={(player_id) => sending.run(() => seat(player_id))} />
    <Confirm label="Close it now" onconfirm={() => sending.run(() => send({ type: 'close' }))}>
      Nobody can answer any more.{results === 'at_close' ? " The results come out, and it can't be reopened." : ''}
    </Confirm>
  {/if}
  <Confirm label="Delete it" onconfirm={() => sending.run(remove)}>
    The challenge, its list of people and all its results are erased for good.
  </Confirm>
</section>
