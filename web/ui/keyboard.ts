import type { Attachment } from 'svelte/attachments';

/** Takes the focus if nothing has it, as when the button that was just pressed has gone. */
export const claimFocus: Attachment<HTMLElement> = (element) => {
  if (document.activeElement !== document.body) return;
  // The browser would centre it, and push the verdict above it off a phone's screen.
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: 'nearest' });
};

/** Shows a section from its top, since the last answer may have been given far down the page. */
export const present: Attachment<HTMLElement> = (section) => {
  claimFocus(section);
  const clearance = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (section.getBoundingClientRect().top < clearance) section.scrollIntoView();
};

/** The key, unless it was typed into a field or is part of one of the browser's shortcuts. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  const isTyping = (event.target as Element).matches('textarea, select, input:not([type=radio], [type=checkbox])');
  return isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat
    ? undefined
    : event.key.toLowerCase();
}
