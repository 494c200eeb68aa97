<script lang="ts">
  import ItemText from '../../text/ItemText.svelte';
  import Passage from '../../text/Passage.svelte';
  import { evidenceIn } from '../../text/pieces.ts';
  import type { RoundProps } from '../round.svelte.ts';
  import { placeLinks, type BodyPart } from './links.ts';
  import MailLink from './MailLink.svelte';

  let { view, solution }: Pick<RoundProps<'emails'>, 'view' | 'solution'> = $props();
  const { body, links } = $derived(view);
  const { parts, unplaced } = $derived(placeLinks(body, links));
  const marks = $derived(evidenceIn(solution, 'body', body));

  const isAlone = ({ start, end }: BodyPart): boolean =>
    body[start - 1] === '[' && (body[start - 2] ?? '\n') === '\n' && (body[end + 1] ?? '\n') === '\n';
</script>

<div class="body">
  <Passage text={body}>
    {#each parts as part, position (position)}
      {#if part.link === undefined}
        <ItemText text={body} within={part} {marks} />
      {:else}
        <MailLink link={links[part.link]!} position={part.link} alone={isAlone(part)} {solution}>
          <ItemText text={body} within={part} {marks} />
        </MailLink>
      {/if}
    {/each}
  </Passage>
  {#each unplaced as position (position)}
    {const link = $derived(links[position]!)}
    <p><MailLink {link} {position} alone={false} {solution}><ItemText text={link.text || link.target} /></MailLink></p>
  {/each}
</div>

<style>
  .body {
    position: relative;
  }
</style>
