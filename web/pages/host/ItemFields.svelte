<script lang="ts">
  import type { PackInfo } from '../../../shared/packs.ts';
  import ContentFields from '../../games/ContentFields.svelte';
  import { GAME_TITLES } from '../../games/index.ts';
  import { LEVELS } from '../../games/settings.ts';
  import Choice from '../../ui/Choice.svelte';
  import type { ItemChoice } from './items.ts';

  let { packs, items = $bindable() }: { packs: PackInfo[]; items: ItemChoice } = $props();
</script>

<div class="row apart">
  <Choice
    label="Game"
    options={GAME_TITLES}
    value={items.game}
    onchange={(game) => (items = { ...items, game, pack: '' })}
  />
  <Choice label="Level" options={{ mixed: 'Mixed', ...LEVELS }} bind:value={items.level} />
</div>
<div class="row fields">
  <ContentFields game={items.game} {packs} bind:language={items.language} bind:pack={items.pack} />
</div>
