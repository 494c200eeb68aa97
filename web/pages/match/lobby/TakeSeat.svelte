<script lang="ts">
  import type { MatchView } from '../../../../shared/matches.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import JoinForm from '../../../ui/JoinForm.svelte';

  let { match }: { match: MatchView } = $props();
</script>

<JoinForm label="Take a seat" onjoin={() => arena.live.command(match.match_id, { type: 'join' })} />
