<script lang="ts">
  import { arena } from '../../app/arena.svelte.ts';
  import { router } from '../../app/router.svelte.ts';
  import { FIRST_GAME, GAME_TITLES } from '../../games/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Copy from '../../ui/Copy.svelte';
  import Title from '../../ui/Title.svelte';
  import { SNIPPETS, type Snippet, type Target } from './snippets.ts';
  import Tokens from './Tokens.svelte';

  // It ends up in code that the visitor runs, so nothing but a join code is taken from the address.
  const code = router.query('match')?.match(/^[A-Z\d]{6}$/)?.[0];
  const LANGUAGES = { Python: 'Python', TypeScript: 'TypeScript', curl: 'curl' };

  let token = $state<string>();
  const credentials = $derived({ token: token ?? 'YOUR_TOKEN' });
  /** The reset options of each way to play, by its name. */
  const ways: Record<string, Target['options']> = $derived({
    ...(code && { [`Match ${code}`]: { match: code, ...credentials } }),
    Practice: { level: 'medium' },
    'Ranked run': { ranked: true, ...credentials },
    'Quick match': { match: 'quick', ...credentials },
  });
  const wayNames = $derived(Object.fromEntries(Object.keys(ways).map((name) => [name, name])));

  let game = $state(router.option('game', GAME_TITLES, FIRST_GAME));
  let way = $state(code ? `Match ${code}` : 'Practice');
  let language = $state<keyof typeof SNIPPETS>('Python');
  const snippet: Snippet = $derived(SNIPPETS[language]);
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
    <Tokens bind:token />
  </section>

  <section class="sheet stack">
    <h2><span class="step">2</span> Run it</h2>
    <div class="row apart">
      <Choice label="Game" options={GAME_TITLES} bind:value={game} />
      <Choice label="Play" options={wayNames} bind:value={way} />
    </div>
    <Choice label="With" options={LANGUAGES} bind:value={language} />
    <p class="note">{snippet.folder}</p>
    {#if snippet.install}<Copy isCode label="Install" text={snippet.install} />{/if}
    <Copy
      isCode
      label="Save as {snippet.file}"
      text={snippet.code({ address: arena.address, game, options: ways[way]! })}
    />
    <Copy isCode label="Run" text={snippet.run} />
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
