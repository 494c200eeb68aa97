import { untrack } from 'svelte';
import { arena } from './arena.svelte.ts';

/**
 * Keeps something that the server doesn't push up to date: it asks at once, after each outage, on coming back to the
 * tab, and at intervals. Call it from an `$effect`, and return what it returns.
 */
export function poll(ask: () => Promise<unknown>, everyMs: number): (() => void) | undefined {
  if (arena.connection !== 'online') return;
  function askIfVisible(): void {
    // A failure is an outage, which the header shows. What was known stays on the page.
    if (!document.hidden) untrack(ask).catch(() => {});
  }
  askIfVisible();
  const timer = setInterval(askIfVisible, everyMs);
  document.addEventListener('visibilitychange', askIfVisible);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', askIfVisible);
  };
}
