<script lang="ts">
  import type { Solution } from '../../../shared/games/common.ts';
  import ItemText from '../../text/ItemText.svelte';
  import { evidenceIn } from '../../text/pieces.ts';

  /** `name` is the field's path in the observation, as evidence spans give it. */
  let { name, text, solution }: { name: string; text: string; solution: Solution | null | undefined } = $props();
</script>

<ItemText {text} marks={evidenceIn(solution, name, text)} />
