<script lang="ts">
  import { router } from '../../app/router.svelte.ts';
  import { GAME_TITLES } from '../../games/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Load from '../../ui/Load.svelte';
  import Title from '../../ui/Title.svelte';
  import { operationsAt, type Carried } from './openapi.ts';
  import Route from './Route.svelte';

  const APIS = { arena: 'Arena', ...GAME_TITLES };

  const api = $derived(router.option('api', APIS, 'arena'));
  const base = $derived(api === 'arena' ? '' : `/envs/${api}`);
  let token = $state('');
  /** A session belongs to one game, so each API has its own. */
  const sessions = $state<Record<string, string>>({});

  function carry({ session_id, token: newToken }: Carried): void {
    sessions[api] = session_id ?? sessions[api] ?? '';
    token = newToken ?? token;
  }
</script>

<Title text="API" />
<div class="stack">
  <h1>API explorer</h1>
  <p>
    Every HTTP route, from <a href="{base}/openapi.json" target="_blank">{base}/openapi.json</a>. Send makes a real call
    to this server. Episodes also run over the WebSocket at <code>{base}/ws</code>, and <code>/live</code> pushes matches
    and boards.
  </p>
  <div class="row fields">
    <Choice label="API" options={APIS} value={api} onchange={(api) => router.setQuery({ api })} />
    <label class="field grow">
      <span class="eyebrow">Bearer token (optional)</span>
      <input bind:value={token} autocomplete="off" spellcheck="false" />
    </label>
    <label class="field grow">
      <span class="eyebrow">Session id</span>
      <input bind:value={sessions[api]} autocomplete="off" spellcheck="false" placeholder="Filled in by /reset" />
    </label>
  </div>
  <p class="note">
    To play a round, send <code>/reset</code> and then <code>/step</code>. A session id or a token in a reply is put in
    these fields, and goes with the calls that follow.
  </p>
  <Load from={() => operationsAt(base)}>
    {#snippet children(operations)}
      {#each new Set(operations.map(({ tag }) => tag)) as tag (tag)}
        <section class="sheet stack tight">
          <h2>{tag === 'openenv' ? 'OpenEnv' : tag}</h2>
          <div>
            {#each operations.filter((each) => each.tag === tag) as operation (operation.method + operation.path)}
              <Route {operation} carried={{ token, session_id: sessions[api] }} onreply={carry} />
            {/each}
          </div>
        </section>
      {/each}
    {/snippet}
  </Load>
</div>

<style>
  h2 {
    text-transform: capitalize;
  }
</style>
