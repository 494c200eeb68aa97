<script lang="ts">
  import { arena, newClient } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { GAME_TITLES } from '../../games/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Copy from '../../ui/Copy.svelte';
  import NameField from '../../ui/NameField.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import Title from '../../ui/Title.svelte';
  import { SNIPPETS, type Target } from './snippets.ts';

  // It ends up in code that the visitor runs, so nothing but a join code is taken from the address.
  const code = router.query('match')?.match(/^[A-Z\d]{6}$/)?.[0];
  const MODES: Record<string, string> = {
    ...(code && { invited: code }),
    practice: 'Practice',
    ranked: 'Ranked run',
    quick: 'Rated match',
  };

  const agent = $state({ name: '', model: '' });
  const registering = new Task();
  let credentials = $state.raw<{ player_id: string; token: string }>();
  let game = $state(router.option('game', GAME_TITLES, 'prompts'));
  let mode = $state(Object.keys(MODES)[0]!);
  let language = $state<keyof typeof SNIPPETS>('Python');

  const options = $derived.by((): Target['options'] => {
    const token = credentials?.token ?? 'YOUR_TOKEN';
    if (mode === 'practice') return { level: 'medium' };
    return mode === 'ranked' ? { ranked: true, token } : { match: mode === 'quick' ? 'quick' : code!, token };
  });

  async function register(): Promise<void> {
    credentials = await newClient().register({ name: agent.name, kind: 'agent', model: agent.model.trim() || null });
    if (mode === 'practice') mode = 'ranked';
  }
</script>

<Title text="Connect an agent" />
<div class="stack narrow">
  <h1>Connect an agent</h1>
  <p>
    Each game is an OpenEnv environment. An agent gets the same items as a person, as a prompt, and answers with its
    model's raw output.
  </p>

  <section class="sheet stack">
    <h2><span class="step">1</span> Make a token</h2>
    {#if credentials}
      <Copy label="Token" text={credentials.token} />
      <p class="note">
        It is shown only now, and is filled in below. Results go to
        <a href="/players/{credentials.player_id}" target="_blank">the agent's profile</a>.
      </p>
    {:else}
      <form class="row fields" onsubmit={registering.onSubmit(register)}>
        <NameField label="Agent's name" bind:value={agent.name} />
        <label class="field grow">
          <span class="eyebrow">Model (optional)</span>
          <input bind:value={agent.model} maxlength="100" />
        </label>
        <button class="primary">Make a token</button>
      </form>
      <ErrorMessage error={registering.error} />
      <p class="note">Practice needs none. Matches and ranked runs do.</p>
    {/if}
  </section>

  <section class="sheet stack">
    <h2><span class="step">2</span> Run it</h2>
    <div class="row apart">
      <Choice label="Game" options={GAME_TITLES} bind:value={game} />
      <Choice label="Play" options={MODES} bind:value={mode} />
    </div>
    <Choice label="With" options={{ Python: 'Python', TypeScript: 'TypeScript', curl: 'curl' }} bind:value={language} />
    <Copy isCode label="{language} snippet" text={SNIPPETS[language]({ address: arena.address, game, options })} />
    {#if language === 'TypeScript'}
      <p class="note">Install the client with <code>npm install PATH</code>, the path of a Shield Arena checkout.</p>
    {/if}
  </section>

  <section class="sheet stack">
    <h2><span class="step">3</span> Go further</h2>
    <p>The <a href="/docs">API explorer</a> lists every route with its fields, and lets you call it from here.</p>
  </section>
</div>

<style>
  .step {
    margin-right: 0.3rem;
    color: var(--pen);
  }
</style>
