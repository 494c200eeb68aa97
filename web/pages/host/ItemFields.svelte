<script lang="ts">
  import type { PackInfo } from '../../../shared/packs.ts';
  import ContentFields from '../../games/ContentFields.svelte';
  import { RATED_TITLES } from '../../games/index.ts';
  import { LEVELS } from '../../games/settings.ts';
  import Choice from '../../ui/Choice.svelte';
  import type { ItemChoice } from './items.ts';

  interface Props {
    packs: PackInfo[];
    items: ItemChoice;
    titles?: typeof RATED_TITLES;
  }

  let { packs, items = $bindable(), titles = RATED_TITLES }: Props = $props();
</script>

<div class="row apart">
  <Choice
    label="Game"
    options={titles}
    value={items.game}
    onchange={(game) => (items = { ...items, game, pack: '' })}
  />
  <Choice label="Level" options={{ mixed: 'Mixed', ...LEVELS }} bind:value={items.level} />
</div>
<div class="row fields">
  <ContentFields game={items.game} {packs} bind:language={items.language} bind:pack={items.pack} />
</div>
