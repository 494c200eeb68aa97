<script lang="ts">
  import { router } from '../../app/router.svelte.ts';

  /** A challenge's code is longer. */
  const MATCH_CODE_LENGTH = 6;

  let code = $state('');

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const typed = code.trim().toUpperCase();
    router.go(typed.length === MATCH_CODE_LENGTH ? `/match/${typed}` : `/c/${typed}`);
  }
</script>

<section class="stack tight">
  <h2>Play with others</h2>
  <form class="row fields" onsubmit={join}>
    <label class="field grow">
      <span class="eyebrow">Join code</span>
      <input
        class="figure"
        bind:value={code}
        required
        pattern={'\\s*[A-Za-z0-9]{6}([A-Za-z0-9]{2})?\\s*'}
        title="Six or eight letters and digits"
        autocomplete="off"
        autocapitalize="characters"
      />
    </label>
    <button>Join</button>
  </form>
  <p class="note">
    Or <a href="/host">host a match</a> for up to 64 people and <a href="/connect">agents</a>, or
    <a href="/host/challenge">set a challenge</a> for a whole team to do in their own time.
  </p>
</section>

<style>
  input {
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
</style>
