<script lang="ts">
  import { account } from '../../app/account.svelte.ts';
  import { arena } from '../../app/arena.svelte.ts';
  import { FIRST_GAME } from '../../games/index.ts';
  import { safeText } from '../../text/safe-text.ts';
  import { idTag } from '../../ui/format.ts';
  import Load from '../../ui/Load.svelte';
  import Title from '../../ui/Title.svelte';
  import Accuracy from './Accuracy.svelte';
  import Ranks from './Ranks.svelte';
  import RatingHistory from './RatingHistory.svelte';
  import RecentResults from './RecentResults.svelte';
  import Rename from './Rename.svelte';

  const KINDS = { human: 'Human (self-declared)', agent: 'Agent (self-declared)', house: 'House agent' };

  let { id }: { id: string } = $props();
  const me = $derived(account.id === id ? account.me : undefined);
</script>

<Load from={() => arena.client.profile(id)} sentences={{ NOT_FOUND: 'There is no player at this address.' }}>
  {#snippet children(profile)}
    {const { name } = $derived(me ?? profile)}
    <Title text={name} />
    <div class="stack loose">
      <div class="row apart fields">
        <div>
          <h1><bdi>{safeText(name)}</bdi></h1>
          <p class="note">
            {profile.verified ? "Verified: the server's operator ran this model" : KINDS[profile.kind]}
            {#if profile.model}· <bdi>{safeText(profile.model)}</bdi>{/if}
            · {idTag(profile.player_id)}
            · joined {new Date(profile.created_at).toLocaleDateString('en', { dateStyle: 'medium' })}
          </p>
        </div>
        {#if me}<Rename />{/if}
      </div>
      {#if me}<p><a class="button" href="/learn/{FIRST_GAME}">See your weak spots</a></p>{/if}
      <div class="columns">
        <Ranks boards={profile.boards} />
        <RatingHistory history={profile.rating_history} />
        <Accuracy accuracy={profile.accuracy} />
        <RecentResults {profile} />
      </div>
    </div>
  {/snippet}
</Load>

<style>
  h1 {
    overflow: hidden;
    padding-bottom: 0.15em;
  }
  .columns {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
    align-items: stretch;
  }
</style>
