<script lang="ts">
  import { newClient } from '../../app/arena.svelte.ts';
  import { stored } from '../../app/storage.ts';
  import { safeText } from '../../text/safe-text.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Copy from '../../ui/Copy.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import NameField from '../../ui/NameField.svelte';
  import { Task } from '../../ui/task.svelte.ts';

  interface Agent {
    name: string;
    player_id: string;
    token: string;
  }

  /** `token` is the chosen agent's. */
  let { token = $bindable() }: { token: string | undefined } = $props();

  const storedAgents = stored<Agent[]>('localStorage', 'agents');
  const readAgents = (): Agent[] => storedAgents.read() ?? [];
  let agents = $state.raw(readAgents());
  let isKept = $state(true);
  const chosen = $derived(agents.find((agent) => agent.token === token));
  const form = $state({ name: '', model: '' });
  const registering = new Task();
  token = readAgents()[0]?.token;

  function keep(next: Agent[]): void {
    isKept = storedAgents.write(next);
    agents = next;
    token = next[0]?.token;
  }

  async function register(): Promise<void> {
    const name = form.name.trim();
    const credentials = await newClient().register({ name, kind: 'agent', model: form.model.trim() || null });
    keep([{ name, ...credentials }, ...readAgents()]);
    form.name = '';
  }

  const forget = (): void => keep(readAgents().filter((agent) => agent.token !== token));
</script>

<form class="row fields" onsubmit={registering.onSubmit(register)}>
  <NameField label="Agent's name" bind:value={form.name} />
  <label class="field grow">
    <span class="eyebrow">Model (optional)</span>
    <input bind:value={form.model} maxlength="100" />
  </label>
  <button class={{ primary: !chosen }}>Make a token</button>
</form>
<ErrorMessage error={registering.error} />
{#if chosen}
  <label class="field">
    <span class="eyebrow">Your agents</span>
    <select bind:value={token}>
      {#each agents as agent (agent.token)}<option value={agent.token}>{safeText(agent.name)}</option>{/each}
    </select>
  </label>
  <Copy label="Token" text={chosen.token} />
  <p class="note">
    {isKept ? 'This browser keeps it, and the server has no copy.' : "This browser can't keep it, so copy it now."}
    Results go to <a href="/players/{chosen.player_id}">the agent's profile</a>.
  </p>
  <Confirm label="Forget this token" onconfirm={forget}>It goes on working, but can't be shown again.</Confirm>
{:else}
  <p class="note">Practice needs none. Matches and ranked runs do.</p>
{/if}
