<script lang="ts">
  import type { Solution } from '../../../shared/games/common.ts';
  import type { Contact } from '../../../shared/games/emails.ts';
  import ItemText from '../../text/ItemText.svelte';
  import Field from './Field.svelte';

  const NUMBERS = [
    ['phone', 'Phone'],
    ['account', 'Bank account'],
  ] as const;

  let { contacts, solution }: { contacts: Contact[]; solution: Solution | null | undefined } = $props();
</script>

<ul>
  {#each contacts as contact, position (position)}
    <li>
      <strong><ItemText text={contact.name} /></strong>
      <code><Field name="address_book.{position}.address" text={contact.address} {solution} /></code>
      {#if contact.subscribed}<span class="tag">Subscribed</span>{/if}
      {#each NUMBERS as [key, label] (key)}
        {#if contact[key]}
          <span>{label} <Field name="address_book.{position}.{key}" text={contact[key]} {solution} /></span>
        {/if}
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
    align-items: baseline;
  }
  li > span {
    color: var(--faint);
  }
</style>
