<script lang="ts">
  import type { Component } from 'svelte';
  import type { GameName } from '../../shared/games/index.ts';
  import Documents from './documents/Documents.svelte';
  import Emails from './emails/Emails.svelte';
  import Prompts from './prompts/Prompts.svelte';
  import type { Json, RoundProps, Turn } from './round.svelte.ts';

  const VIEWS: { [Game in GameName]: Component<RoundProps<Game>> } = {
    prompts: Prompts,
    documents: Documents,
    emails: Emails,
  };

  /** Matches carry views and actions as plain JSON. */
  type Props = Pick<RoundProps<GameName>, 'solution' | 'children'> & {
    view: object;
    turn?: Turn<Json>;
    given?: Json | null;
  };

  let { game, ...props }: Props & { game: GameName } = $props();
  const View = $derived(VIEWS[game] as Component<Props>);
</script>

<View {...props} />
