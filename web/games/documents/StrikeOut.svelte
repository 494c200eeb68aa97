<script lang="ts">
  import ItemText from '../../text/ItemText.svelte';
  import { sentencesOf, struckRanges, wordsOf, type Unit } from './strikes.ts';

  interface Props {
    label: string;
    text: string;
    by: 'sentence' | 'word';
    /** The positions of the words struck out. */
    struck: number[];
  }

  let { label, text, by, struck = $bindable() }: Props = $props();
  const id = $props.id();
  const words = $derived(wordsOf(text));
  const sentences = $derived(sentencesOf(text, words));
  const units = $derived(by === 'word' ? words : sentences);
  const struckSet = $derived(new Set(struck));
  const marks = $derived(struckRanges(words, struckSet));

  /** A word, so that the place is kept when the unit changes. */
  let cursor = $state(0);
  const holding = (among: Unit[]): number => among.findIndex(({ last }) => last >= cursor);
  const current = $derived(holding(units));

  const wordsIn = ({ first, last }: Unit): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n);
  const isStruck = (unit: Unit): boolean => wordsIn(unit).every((word) => struckSet.has(word));

  function toggle(unit: Unit | undefined): void {
    if (!unit) return;
    const others = struck.filter((word) => word < unit.first || word > unit.last);
    struck = isStruck(unit) ? others : [...others, ...wordsIn(unit)];
    cursor = unit.first;
  }

  function onclick({ target }: MouseEvent): void {
    // The click that ends a drag is a selection for the decoder.
    if (getSelection()?.isCollapsed === false) return;
    toggle(units[Number((target as Element).closest<HTMLElement>('[role=option]')?.dataset.at)]);
  }

  function onkeydown(event: KeyboardEvent): void {
    const sentence = holding(sentences);
    const moves: Record<string, Unit | undefined> = {
      ArrowLeft: units[current - 1],
      ArrowRight: units[current + 1],
      ArrowUp: sentences[sentence - 1],
      ArrowDown: sentences[sentence + 1],
      Home: units[0],
      End: units.at(-1),
    };
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === ' ') toggle(units[current]);
    else if (event.key in moves) cursor = moves[event.key]?.first ?? cursor;
    else return;
    event.preventDefault();
    document.getElementById(`${id}-${current}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-multiselectable="true"
  aria-activedescendant="{id}-{current}"
  {onclick}
  {onkeydown}
>
  {#each units as unit, at (unit.start)}
    {text.slice(units[at - 1]?.end ?? 0, unit.start)}<span
      role="option"
      id="{id}-{at}"
      data-at={at}
      aria-selected={isStruck(unit)}
      class={{ current: at === current }}
    >
      <ItemText {text} within={unit} {marks} markAs="del" />
    </span>
  {/each}
</div>

<style>
  div {
    white-space: pre-wrap;
  }
  div:focus-visible {
    outline: 1px dashed var(--blue);
    outline-offset: 0.4rem;
  }
  span {
    border-radius: 0.15rem;
    cursor: pointer;
  }
  @media (hover: hover) {
    span:hover {
      background: var(--shade);
    }
  }
  div:focus-visible .current {
    outline: 2px solid var(--blue);
  }
</style>
