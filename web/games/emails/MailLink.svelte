<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Solution } from '../../../shared/games/common.ts';
  import type { Link } from '../../../shared/games/emails.ts';
  import QrCode from '../../ui/QrCode.svelte';
  import Field from './Field.svelte';

  interface Props {
    link: Link;
    /** Its position in the mail's `links`. */
    position: number;
    /** It has a line to itself, so a mail would draw it as a button. */
    alone: boolean;
    solution: Solution | null | undefined;
    children: Snippet;
  }

  /** More than a QR code can hold, whatever the characters. Only an imported mail has such a link. */
  const LONGEST_QR_TARGET = 500;

  let { link, position, alone, solution, children }: Props = $props();
  const id = $props.id();
  const isEvidence = $derived(solution?.evidence.some(({ field }) => field.startsWith(`links.${position}.`)));
  const isQrCode = $derived(link.qr_code && link.target.length <= LONGEST_QR_TARGET);

  /** A long press asks for the context menu, and Safari doesn't focus a button that is tapped. */
  function reveal(event: Event & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    event.currentTarget.focus();
  }
</script>

<!-- Not an anchor: nothing in a mail may lead anywhere. -->
<span class={['link', { shown: isEvidence }]}>
  <button
    type="button"
    class={{ alone: alone && !isQrCode }}
    aria-describedby={id}
    onclick={reveal}
    oncontextmenu={reveal}
  >
    {#if isQrCode}<QrCode text={link.target} label="QR code" />{:else}{@render children()}{/if}
  </button><span {id} class="target" role="tooltip">
    <Field name="links.{position}.target" text={link.target} {solution} />
    {#if link.redirects_to}
      <br />redirects to <Field name="links.{position}.redirects_to" text={link.redirects_to} {solution} />
    {/if}
  </span>
</span>

<style>
  button {
    all: unset;
    color: var(--blue);
    text-decoration: underline;
    cursor: pointer;
    -webkit-touch-callout: none;
  }
  button:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  .alone {
    padding: 0.45rem 1rem;
    border: 2px solid;
    border-radius: var(--radius);
    font-weight: 600;
    text-decoration: none;
  }
  /* As wide as the body at most, and just under the link's line. */
  .target {
    display: none;
    position: absolute;
    z-index: 1;
    left: 0;
    max-width: 100%;
    margin-top: 0.25rem;
    padding: 0.3rem 0.6rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--shade);
    font: var(--text-s) / 1.4 var(--mono);
  }
  .link:is(:hover, :focus-within, .shown) .target {
    display: block;
  }
  .shown .target {
    position: static;
    width: fit-content;
  }
</style>
