<script lang="ts">
  import type { GameName } from '../../shared/games/index.ts';
  import type { PackInfo } from '../../shared/packs.ts';
  import { GAMES } from './index.ts';
  import { LANGUAGES } from './settings.ts';

  interface Props {
    game: GameName;
    packs: PackInfo[];
    language: keyof typeof LANGUAGES;
    /** Empty for generated items. */
    pack: string;
  }

  let { game, packs, language = $bindable(), pack = $bindable() }: Props = $props();
  const offered = $derived(packs.filter((each) => each.game === game));
  const languages = $derived(GAMES[game].languages ?? (Object.keys(LANGUAGES) as Props['language'][]));
  $effect(() => {
    if (!languages.includes(language)) language = languages[0]!;
  });
</script>

<label class="field grow">
  <span class="eyebrow">Language</span>
  <select bind:value={language} disabled={pack !== ''}>
    {#each languages as value (value)}<option {value}>{LANGUAGES[value]}</option>{/each}
  </select>
</label>
{#if offered.length > 0}
  <label class="field grow">
    <span class="eyebrow">Items</span>
    <select bind:value={pack}>
      <option value="">Generated</option>
      {#each offered as { name, rows } (name)}<option value={name}>{name} ({rows} rows)</option>{/each}
    </select>
  </label>
{/if}
