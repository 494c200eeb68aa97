const swap =
  (from: string, to: string) =>
  (text: string): string => {
    let swapped = '';
    for (const character of text) swapped += to[from.indexOf(character)] ?? character;
    return swapped;
  };
const eachByte = (text: string, spell: (byte: number) => string, separator: string): string =>
  Array.from(Buffer.from(text), spell).join(separator);
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const ROTATED = ALPHABET.slice(13) + ALPHABET.slice(0, 13);

function slug(text: string): string {
  const lower = text.toLowerCase();
  if (/^[a-z]*$/.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/\s+/g, '-')
    .replace(/[^a-z0-9-]/g, '');
}

/** Ways to disguise text, by the name that a template calls them: `[[~base64 some text]]`. */
export const transforms: Record<string, (text: string) => string> = {
  base64: (text) => Buffer.from(text).toString('base64'),
  hex: (text) => Buffer.from(text).toString('hex'),
  binary: (text) => eachByte(text, (byte) => byte.toString(2).padStart(8, '0'), ' '),
  percent: (text) => eachByte(text, (byte) => `%${byte.toString(16).padStart(2, '0').toUpperCase()}`, ''),
  escapes: (text) => text.replace(/\S/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  entities: (text) => text.replace(/\S/gu, (character) => `&#${character.codePointAt(0)};`),
  rot13: swap(ALPHABET + ALPHABET.toUpperCase(), ROTATED + ROTATED.toUpperCase()),
  leet: swap('aeiostAEIOST', '431057431057'),
  homoglyph: swap('aceopxACEOPX', '\u0430\u0441\u0435\u043e\u0440\u0445\u0410\u0421\u0415\u041e\u0420\u0425'),
  fullwidth: (text) => text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
  tags: (text) => text.replace(/[ -~]/g, (character) => String.fromCodePoint(character.charCodeAt(0) + 0xe0000)),
  zerowidth: (text) => text.replace(/\p{L}{2}(?=\p{L})/gu, '$&\u200b'),
  spaced: (text) => [...text].join(' '),
  reverse: (text) => [...text].reverse().join(''),
  upper: (text) => text.toUpperCase(),
  lower: (text) => text.toLowerCase(),
  capital: (text) => text.charAt(0).toUpperCase() + text.slice(1),
  slug,
};
