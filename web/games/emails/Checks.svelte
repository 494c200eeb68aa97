<script lang="ts">
  import type { EmailView } from '../../../shared/games/emails.ts';
  import { count } from '../../ui/format.ts';

  const SIGNS = { pass: '✓', fail: '✗', softfail: '~', none: '–' };

  let { view }: { view: EmailView } = $props();
  const checks = $derived({ SPF: view.spf_record, DKIM: view.dkim_record, DMARC: view.dmarc_record });
  const lookups = $derived({
    'Domain age': view.domain_age_days === null ? 'unknown' : count(view.domain_age_days, 'day'),
    Reputation: view.domain_reputation,
    'Earlier mail': view.earlier_messages ?? 'unknown',
    'Link scan': view.link_scan,
    'File scan': view.attachment_scan,
  });
</script>

<p class="row">
  {#each Object.entries(checks) as [name, result] (name)}
    <span class={['tag', { good: result === 'pass', bad: result === 'fail' }]}>
      {SIGNS[result]}
      {name}
      {result}
    </span>
  {/each}
</p>
<dl class="row">
  {#each Object.entries(lookups) as [name, value] (name)}
    {#if value !== null}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd>{value}</dd>
      </div>
    {/if}
  {/each}
</dl>

<style>
  p {
    gap: 0.3rem;
  }
  .tag.good {
    color: var(--good);
  }
  .tag.bad {
    color: var(--bad);
  }
  dl {
    column-gap: 1.5rem;
    font-weight: 600;
  }
</style>
