<script lang="ts">
  import { safeText } from '../../text/safe-text.ts';
  import Copy from '../../ui/Copy.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { exampleBody, typeOf, type Carried, type Operation } from './openapi.ts';

  interface Props {
    operation: Operation;
    carried: Carried;
    onreply: (reply: Carried) => void;
  }

  let { operation, carried, onreply }: Props = $props();
  const token = $derived(carried.token?.trim());
  const sessionId = $derived(carried.session_id?.trim() || undefined);
  // A reset starts a new session, so the options that were typed into it stay when its reply brings one.
  const bodySession = $derived(operation.path.endsWith('/reset') ? undefined : sessionId);
  const values = $state<Record<string, string>>({});
  let body = $derived(operation.body && exampleBody(operation.body, bodySession));
  let reply = $state.raw<{ status: number; text: string }>();
  const sending = new Task();

  $effect(() => {
    values.session_id = sessionId ?? '';
  });

  async function send(): Promise<void> {
    const { method, path, parameters } = operation;
    const url = new URL(
      path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name]!)),
      location.origin,
    );
    for (const { name, in: place } of parameters) {
      if (place === 'query' && values[name]) url.searchParams.set(name, values[name]);
    }
    const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(url, { method, headers, body });
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const json = isJson ? await response.json() : undefined;
    reply = { status: response.status, text: isJson ? JSON.stringify(json, null, 2) : await response.text() };
    if (response.ok && json) onreply(json);
  }
</script>

<form class="stack" onsubmit={sending.onSubmit(send)}>
  {#if operation.parameters.length > 0}
    <div class="row fields">
      {#each operation.parameters as { name, in: place, schema } (name)}
        <label class="field grow" title={schema.description}>
          <code>{name}</code>
          <input bind:value={values[name]} required={place === 'path'} placeholder={typeOf(schema)} />
        </label>
      {/each}
    </div>
  {/if}
  {#if body !== undefined}
    <label class="field">
      <span class="eyebrow">Body</span>
      <textarea rows="5" spellcheck="false" bind:value={body}></textarea>
    </label>
  {/if}
  <p><button class="primary">{sending.busy ? 'Sending…' : 'Send'}</button></p>
  <ErrorMessage error={sending.error} />
  {#if reply}<Copy label="Reply: {reply.status}" text={safeText(reply.text)} />{/if}
</form>

<style>
  textarea {
    font: var(--text-s) var(--mono);
  }
</style>
