<script lang="ts" module>
  import type { Component } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { GameName } from '../../shared/games/index.ts';
  import { GAMES } from './index.ts';
  import type { Json, RoundProps, Turn } from './round.svelte.ts';
  import { loadTechniques } from './techniques.svelte.ts';

  /** Matches carry views and actions as plain JSON. */
  type Props = Pick<RoundProps<GameName>, 'solution' | 'mistakes' | 'plays' | 'children'> & {
    view: object;
    turn?: Turn<Json>;
    given?: Json | null;
  };

  /** Kept, so that a later round shows with no flash of "Loading". */
  const views = new SvelteMap<GameName, Component<Props>>();

  async function loadView(game: GameName): Promise<void> {
    const [view] = await Promise.all([GAMES[game].loadView(), loadTechniques()]);
    views.set(game, view.default as Component<Props>);
  }
</script>

<script lang="ts">
  import { provideLanguage } from '../text/language.ts';
  import Load from '../ui/Load.svelte';

  let { game, language, ...props }: Props & { game: GameName; language?: string | null } = $props();
  const View = $derived(views.get(game));
  provideLanguage(() => language ?? undefined);
</script>

{#if View}
  <View {...props} />
{:else}
  <Load from={() => loadView(game)} />
{/if}
