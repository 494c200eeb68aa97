<script lang="ts">
  import type { ChallengeSummary } from '../../../shared/challenges.ts';
  import { account } from '../../app/account.svelte.ts';
  import { GAMES } from '../../games/index.ts';
  import { safeText } from '../../text/safe-text.ts';
  import { statusOf } from './status.ts';

  let { challenges }: { challenges: ChallengeSummary[] } = $props();
</script>

<ul class="stack tight">
  {#each challenges as challenge (challenge.challenge_id)}
    {const { code, name, game, host_id, finished } = $derived(challenge)}
    {const isMine = $derived(host_id === account.id)}
    <li>
      <a href="/c/{code}{isMine ? '/host' : ''}"><b><bdi>{safeText(name)}</bdi></b></a>
      <p class="note">
        {GAMES[game].title} · {statusOf(challenge)} · {finished} finished{isMine ? ' · You host it' : ''}
      </p>
    </li>
  {/each}
</ul>
