<script lang="ts" module>
  export const STATUSES = { not_started: 'Not begun', started: 'Begun', finished: 'Finished' };
</script>

<script lang="ts">
  import type { ChallengeReport } from '../../../../shared/challenges.ts';
  import { arena } from '../../../app/arena.svelte.ts';
  import { safeText } from '../../../text/safe-text.ts';
  import Copy from '../../../ui/Copy.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { percent, points } from '../../../ui/format.ts';
  import PlayerName from '../../../ui/PlayerName.svelte';

  let { report }: { report: ChallengeReport } = $props();

  const rate = (share: number | null): string => (share === null ? '–' : percent(share, 1));
</script>

{#if report.people.length === 0}
  <Empty>Nobody is here.</Empty>
{:else}
  <ul>
    {#each report.people as person (person.invite ?? person.player!.player_id)}
      {const { invitee, invite, player, status, answered } = $derived(person)}
      <li class="row apart">
        <div class="who">
          {#if invitee}<b><bdi>{safeText(invitee)}</bdi></b>{/if}
          {#if player}<p class={{ note: invitee }}>
              {invitee ? 'as' : ''}
              <PlayerName {player} linked={false} tagged={!invitee} />
            </p>{/if}
          {#if invite}
            <details class="note">
              <summary>Personal link</summary>
              <Copy label="Link for {safeText(invitee!)}" text="{arena.address}/c/{report.code}?invite={invite}" />
            </details>
          {/if}
        </div>
        <dl>
          <div>
            <dt class="eyebrow">{STATUSES[status]}</dt>
            <dd>{answered}/{report.rounds}</dd>
          </div>
          <div>
            <dt class="eyebrow">Points</dt>
            <dd>{person.points === null ? '–' : points(person.points)}</dd>
          </div>
          <div>
            <dt class="eyebrow">Caught</dt>
            <dd>{rate(person.catch_rate)}</dd>
          </div>
          <div>
            <dt class="eyebrow">False alarms</dt>
            <dd>{rate(person.false_alarm_rate)}</dd>
          </div>
        </dl>
      </li>
    {/each}
  </ul>
  <p class="note">
    <b>Caught</b> is the share of unsafe texts that a person flagged, and <b>false alarms</b> the share of safe ones.
    {#if report.results === 'at_close'}Nobody sees these until the challenge closes, not even you.{/if}
  </p>
{/if}

<style>
  li {
    align-items: start;
    padding-block: 0.6rem;
    border-top: 1px solid var(--rule);
  }
  .who {
    flex: 1 1 16rem;
  }
  dl {
    display: grid;
    flex: 0 1 28rem;
    grid-template-columns: 5fr 4fr 4fr 5fr;
    gap: 0.4rem;
    align-items: end;
  }
  dd {
    font-family: var(--mono);
  }
</style>
