<script lang="ts">
  import Title from '../ui/Title.svelte';
</script>

<Title text="No such page" />
<section class="sheet stack card">
  <h1>There is no page at this address</h1>
  <p>Check the link, or <a href="/">go to the leaderboard</a>.</p>
</section>
