<script module lang="ts">
  /** A player who opens the address book wants it open for the next mail too. */
  let keepsBookOpen = $state(false);
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import ItemText from '../../text/ItemText.svelte';
  import { count } from '../../ui/format.ts';
  import type { RoundProps } from '../round.svelte.ts';
  import AddressBook from './AddressBook.svelte';
  import Checks from './Checks.svelte';
  import Field from './Field.svelte';
  import MailBody from './MailBody.svelte';

  let { view, solution }: Pick<RoundProps<'emails'>, 'view' | 'solution'> = $props();
  // A stored match's mail may lack these.
  const { address_book: contacts = [], thread = [] } = $derived(view);
  const holdsEvidence = (name: string): boolean =>
    solution?.evidence.some(({ field }) => field.startsWith(name)) ?? false;

  function rememberBook({ newState }: ToggleEvent): void {
    if (!solution) keepsBookOpen = newState === 'open';
  }
</script>

{#snippet drawer(title: string, open: boolean, contents: Snippet, ontoggle?: (event: ToggleEvent) => void)}
  <details {open} {ontoggle}>
    <summary>{title}</summary>
    <div class="stack tight">{@render contents()}</div>
  </details>
{/snippet}

{#snippet addressBook()}<AddressBook {contacts} {solution} />{/snippet}
{#snippet checks()}<Checks {view} />{/snippet}
{#snippet earlier()}
  {#each thread as { sender, body }, position (position)}
    <blockquote>
      <p><strong><ItemText text={sender} /></strong></p>
      <p><Field name="thread.{position}.body" text={body} {solution} /></p>
    </blockquote>
  {/each}
{/snippet}

<article class="sheet">
  <div class="stack tight">
    <p class="subject">
      {#if view.subject}<Field name="subject" text={view.subject} {solution} />{:else}(No subject){/if}
    </p>
    <dl class="headers">
      <dt>From</dt>
      <dd>
        <Field name="sender" text={view.sender} {solution} />
        {#if view.free_mail}<span class="tag">Free mail</span>{/if}
      </dd>
      {#if view.reply_to}
        <dt>Reply-To</dt>
        <dd><Field name="reply_to" text={view.reply_to} {solution} /></dd>
      {/if}
    </dl>
  </div>
  <div class="drawers">
    {#if contacts.length > 0}{@render drawer(
        'Your address book',
        keepsBookOpen || holdsEvidence('address_book'),
        addressBook,
        rememberBook,
      )}{/if}
    {#if thread.length > 0}
      {@render drawer(count(thread.length, 'earlier message'), holdsEvidence('thread'), earlier)}
    {/if}
    {@render drawer('Details', false, checks)}
  </div>
  <div><MailBody {view} {solution} /></div>
  {#if view.attachments.length > 0}
    <dl class="headers">
      {#each view.attachments as name, position (position)}
        <dt>Attachment</dt>
        <dd><code class="file"><Field name="attachments.{position}" text={name} {solution} /></code></dd>
      {/each}
    </dl>
  {/if}
  {#if !solution && contacts.length > 0}
    <p class="hint">
      Compare the mail with your address book.
      {#if view.links.length > 0}Point at a link, or tap it, to see where it leads.{/if}
    </p>
  {/if}
</article>

<style>
  article {
    padding: 0;
  }
  article > * {
    padding: 0.9rem var(--gutter);
  }
  article > * + * {
    border-top: 1px solid var(--rule);
  }
  .subject {
    font: 700 var(--text-l) / 1.3 var(--serif);
  }
  .headers {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.8rem;
    font-size: var(--text-s);
  }
  .headers dt,
  .hint {
    color: var(--faint);
  }
  .drawers,
  .hint {
    padding-block: 0.4rem;
    font-size: var(--text-s);
  }
  .drawers {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.5rem;
  }
  details[open] {
    flex-basis: 100%;
    padding-bottom: 0.5rem;
  }
  summary {
    padding-block: 0.3rem;
    font-weight: 600;
    cursor: pointer;
  }
  blockquote {
    margin: 0;
    padding-left: 0.8rem;
    border-left: 3px solid var(--rule);
  }
  .file {
    display: inline-block;
    padding-inline: 0.4rem;
    background: var(--shade);
    border-radius: 0.25rem;
  }
</style>
