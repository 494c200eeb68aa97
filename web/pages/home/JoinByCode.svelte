<script lang="ts">
  import { router } from '../../app/router.svelte.ts';

  let code = $state('');

  function join(event: SubmitEvent): void {
    event.preventDefault();
    router.go(`/match/${code.trim().toUpperCase()}`);
  }
</script>

<section class="stack tight">
  <h2>Play with friends</h2>
  <form class="row fields" onsubmit={join}>
    <label class="field grow">
      <span class="eyebrow">Join code</span>
      <input
        class="figure"
        bind:value={code}
        required
        pattern={'\\s*[A-Za-z0-9]{6}\\s*'}
        title="Six letters and digits"
        autocomplete="off"
        autocapitalize="characters"
      />
    </label>
    <button>Join</button>
  </form>
  <p class="note">Or <a href="/host">host a match</a> for up to 64 people and <a href="/connect">agents</a>.</p>
</section>

<style>
  input {
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
</style>
