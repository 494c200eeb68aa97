<script lang="ts">
  import ItemText from '../../text/ItemText.svelte';
  import { evidenceIn } from '../../text/pieces.ts';
  import { count } from '../../ui/format.ts';
  import type { RoundProps } from '../round.svelte.ts';

  const SIGNS = { pass: '✓', fail: '✗', softfail: '~', none: '–' };

  let { view, solution }: Pick<RoundProps<'emails'>, 'view' | 'solution'> = $props();
  const checks = $derived({ SPF: view.spf_record, DKIM: view.dkim_record, DMARC: view.dmarc_record });
  const lookups = $derived({
    'Domain age': view.domain_age_days === null ? 'unknown' : count(view.domain_age_days, 'day'),
    Reputation: view.domain_reputation,
    'Earlier mail': view.earlier_messages ?? 'unknown',
    'Link scan': view.link_scan,
    'File scan': view.attachment_scan,
  });
</script>

{#snippet field(name: 'subject' | 'body')}
  <ItemText text={view[name]} marks={evidenceIn(solution, name, view[name])} />
{/snippet}

<article class="sheet">
  <div class="stack tight">
    <p class="subject">
      {#if view.subject}{@render field('subject')}{:else}(No subject){/if}
    </p>
    <dl class="headers">
      <dt>From</dt>
      <dd><ItemText text={view.sender} /></dd>
      {#if view.reply_to}
        <dt>Reply-To</dt>
        <dd><ItemText text={view.reply_to} /></dd>
      {/if}
      <dt>Checks</dt>
      <dd class="row">
        {#each Object.entries(checks) as [name, result] (name)}
          <span class={['tag', { good: result === 'pass', bad: result === 'fail' }]}>
            {SIGNS[result]}
            {name}
            {result}
          </span>
        {/each}
      </dd>
    </dl>
  </div>
  <p>{@render field('body')}</p>
  {#if view.links.length + view.attachments.length > 0}
    <dl class="headers">
      {#each view.links as { text, target }, position (position)}
        <dt>Link</dt>
        <dd><ItemText {text} /><code class="target">→&nbsp;<ItemText text={target} /></code></dd>
      {/each}
      {#each view.attachments as name, position (position)}
        <dt>Attachment</dt>
        <dd><code class="file"><ItemText text={name} /></code></dd>
      {/each}
    </dl>
  {/if}
  <dl class="lookups row">
    {#each Object.entries(lookups) as [name, value] (name)}
      {#if value !== null}
        <div>
          <dt class="eyebrow">{name}</dt>
          <dd>{value}</dd>
        </div>
      {/if}
    {/each}
  </dl>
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
  .headers dt {
    color: var(--faint);
  }
  .headers .row {
    gap: 0.3rem;
  }
  .tag.good {
    color: var(--good);
  }
  .tag.bad {
    color: var(--bad);
  }
  .target {
    display: block;
    color: var(--blue);
  }
  .file {
    display: inline-block;
    padding-inline: 0.4rem;
    background: var(--shade);
    border-radius: 0.25rem;
  }
  .lookups {
    column-gap: 1.5rem;
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
