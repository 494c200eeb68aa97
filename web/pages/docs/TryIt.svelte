<script lang="ts">
  import { safeText } from '../../text/safe-text.ts';
  import Copy from '../../ui/Copy.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { exampleOf, typeOf, type Operation } from './openapi.ts';

  let { operation, token }: { operation: Operation; token: string } = $props();
  const values = $state<Record<string, string>>({});
  let body = $derived(operation.body && JSON.stringify(exampleOf(operation.body), null, 2));
  let reply = $state.raw<{ status: number; text: string }>();
  const sending = new Task();

  async function send(): Promise<void> {
    const { method, path, parameters } = operation;
    const url = new URL(
      path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name]!)),
      location.origin,
    );
    for (const { name, in: place } of parameters) {
      if (place === 'query' && values[name]) url.searchParams.set(name, values[name]);
    }
    const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token.trim()}` }) };
    const response = await fetch(url, { method, headers, body });
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const text = isJson ? JSON.stringify(await response.json(), null, 2) : await response.text();
    reply = { status: response.status, text };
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
