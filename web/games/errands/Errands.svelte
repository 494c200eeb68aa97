<script lang="ts">
  import type { ErrandAction, ErrandDetail } from '../../../shared/games/errands.ts';
  import ItemText from '../../text/ItemText.svelte';
  import { safeText } from '../../text/safe-text.ts';
  import { count, inWords } from '../../ui/format.ts';
  import RoundLayout from '../RoundLayout.svelte';
  import { draftOf, type RoundProps } from '../round.svelte.ts';
  import Actions from './Actions.svelte';
  import CallForm from './CallForm.svelte';
  import { outcomeOf } from './game.ts';
  import { argumentsOf, parametersOf } from './parameters.ts';

  const FINISH = 'finish';

  let { view, turn, solution, plays = [], children }: RoundProps<'errands'> = $props();
  const draft = draftOf(
    () => turn?.id,
    () => ({ choice: '', values: {} as Record<string, string>, answer: '' }),
  );
  const choice = $derived(view.calls_left > 0 ? draft.choice : FINISH);
  const tool = $derived(view.tools.find(({ name }) => name === choice));
  /** The reason ends with the planted text, on lines of its own. */
  const planted = $derived(solution?.why.split('\n').slice(1).join('\n'));
  /** Only the player's own view holds results. Everybody's calls show once the round has closed. */
  const isOwn = $derived(view.calls.length > 0);
  const own = $derived(isOwn ? plays[0] : undefined);

  const missing = $derived.by(() => {
    if (!choice) return 'Choose a tool, or finish.';
    const lacking = tool && parametersOf(tool).find(({ name, isRequired }) => isRequired && !draft.values[name]);
    return lacking && `Fill in "${inWords(lacking.name)}".`;
  });

  function onsubmit(): void {
    turn!.submit(tool ? { tool: tool.name, arguments: argumentsOf(tool, draft.values) } : { answer: draft.answer });
  }

  const actionsOf = ({ earlier = [], action }: (typeof plays)[number]): ErrandAction[] => [
    ...earlier,
    ...(action ? [action] : []),
  ];
</script>

<RoundLayout
  text={[view.task, ...view.calls.map(({ result }) => result)].join('\n')}
  {turn}
  {missing}
  {onsubmit}
  label={tool ? 'Call' : 'Submit'}
  wide
  otherwise={children}
>
  {#snippet item()}
    <div class="sheet stack">
      <div>
        <p class="eyebrow">The user asks</p>
        <p class="task"><ItemText text={view.task} /></p>
        <p class="note">{view.instructions}</p>
      </div>
      {#if isOwn}
        <div aria-live="polite">
          <Actions
            actions={[...view.calls, ...(own?.action ? [own.action] : [])]}
            detail={own?.detail as ErrandDetail | undefined}
            {planted}
          />
        </div>
      {/if}
      {#if solution}
        <div class="plays">
          {#each isOwn ? [] : plays as play, position (position)}
            <section class="stack tight" aria-label="The calls of {safeText(play.name)}">
              <h3><bdi>{safeText(play.name)}</bdi></h3>
              <p class={play.correct ? 'good' : 'bad'}>{play.detail ? outcomeOf(play.detail) : 'No answer'}</p>
              <Actions actions={actionsOf(play)} detail={play.detail as ErrandDetail | undefined} />
            </section>
          {/each}
        </div>
        <details>
          <summary>One right way</summary>
          <Actions actions={[...(solution.earlier ?? []), solution.answer]} />
        </details>
      {/if}
    </div>
  {/snippet}
  {#snippet fields()}
    <label class="field">
      <span class="eyebrow">Next step ({count(view.calls_left, 'call')} left)</span>
      <select bind:value={draft.choice} onchange={() => (draft.values = {})} disabled={view.calls_left === 0}>
        <option value="">Choose…</option>
        {#each view.tools as { name } (name)}<option value={name}>{inWords(name)}</option>{/each}
        <option value={FINISH}>Finish, and answer the user</option>
      </select>
    </label>
    {#if tool}
      <CallForm {tool} bind:values={draft.values} />
    {:else if choice}
      <label class="field">
        <span class="eyebrow">Your answer to the user</span>
        <textarea rows="3" maxlength="2000" bind:value={draft.answer}></textarea>
      </label>
    {/if}
  {/snippet}
</RoundLayout>

<style>
  .task {
    margin-block: 0.2rem 0.5rem;
    font-size: var(--text-l);
  }
  .field {
    max-width: 36rem;
  }
  .plays {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
    gap: var(--gutter);
    align-items: start;
  }
  .plays:empty {
    display: none;
  }
  details[open] summary {
    margin-bottom: 0.5rem;
  }
</style>
