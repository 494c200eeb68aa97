<script lang="ts">
  import type { MatchView, Standing } from '../../../shared/matches.ts';
  import { safeText } from '../../text/safe-text.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import type { Commands } from './seat.ts';

  let { match, player, commands }: { match: MatchView; player: Standing; commands: Commands } = $props();
  const { player_id, name } = $derived(player);
</script>

<Confirm
  label="Remove"
  name="Remove {safeText(name)}"
  onconfirm={() => commands.send(match, { type: 'remove', player_id })}
>
  They lose their seat and points, and can't come back.
</Confirm>
