const UNRULY = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line that can't act on a terminal: controls and direction overrides are spelled out, as JSON spells them. */
export const inert = (text: string): string =>
  text.replace(UNRULY, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
