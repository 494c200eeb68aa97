export const codeOf = (character: string): string =>
  `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;

/** Svelte escapes markup. This spells out the characters that could reorder the text around them. */
export const safeText = (text: string): string =>
  text.replace(/\p{Bidi_Control}/gu, (control) => `[${codeOf(control)}]`);
