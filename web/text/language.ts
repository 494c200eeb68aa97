import { getContext, setContext } from 'svelte';

const KEY = Symbol('language');

/** Tells every `ItemText` below this component which language its item is in. */
export function provideLanguage(read: () => string | undefined): void {
  setContext(KEY, read);
}

export const itemLanguage = (): (() => string | undefined) | undefined => getContext(KEY);
