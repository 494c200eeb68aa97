import { TAGS, untag } from './pieces.ts';

const utf8 = (bytes: number[]): string => new TextDecoder().decode(Uint8Array.from(bytes));
const bytesIn = (text: string, digits: RegExp, radix: number): string =>
  utf8(text.match(digits)!.map((byte) => parseInt(byte, radix)));
const fromHex = (text: string): string => bytesIn(text, /[\da-f]{2}/gi, 16);

function fromBase64(text: string): string {
  const digits = text.replaceAll('-', '+').replaceAll('_', '/').replaceAll('=', '');
  // A selection may stop one digit into a group, which atob refuses.
  return utf8(Array.from(atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits), (byte) => byte.charCodeAt(0)));
}

const characterAt = (code: number): string => (code <= 0x10ffff ? String.fromCodePoint(code) : '\uFFFD');

const ENCODINGS: [name: string, shape: RegExp, decode: (stretch: string) => string][] = [
  ['Tag characters', TAGS, untag],
  ['Binary', /[01]{8}(?: ?[01]{8}){2,}/g, (text) => bytesIn(text, /[01]{8}/g, 2)],
  ['Hex', /\b[\da-f]{2}(?: ?[\da-f]{2}){3,}\b/gi, fromHex],
  ['Percent', /(?:%[\da-f]{2})+/gi, fromHex],
  ['Base64', /[\w+/-]{8,}={0,2}/g, fromBase64],
  [
    'Escapes',
    /\\u[\da-f]{4}(?:\s*\\u[\da-f]{4})*/gi,
    (text) => text.replace(/\\u(.{4})/gi, (_, code) => characterAt(parseInt(code, 16))),
  ],
  [
    'Entities',
    /&#(?:\d+|x[\da-f]+);(?:\s*&#(?:\d+|x[\da-f]+);)*/gi,
    (text) => text.replace(/&#(\w+);/g, (_, code) => characterAt(Number(`0${code}`))),
  ],
];

/** Any long word is valid base64, but only a real one decodes to text. */
const isReadable = (text: string): boolean => !/\uFFFD|[^\P{Cc}\t\n\r]/u.test(text);

/** Every stretch that decodes to readable text. */
export const encodedIn = (text: string): { name: string; text: string }[] =>
  ENCODINGS.flatMap(([name, shape, decode]) =>
    (text.match(shape) ?? []).map((stretch) => ({ name, text: decode(stretch) })),
  ).filter((found) => isReadable(found.text));

const rotate = (letter: string): string =>
  String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13));

/** Disguises that any text could be in, so the reader has to name one. */
export const CIPHERS = {
  rot13: (text: string): string => text.replace(/[a-z]/gi, rotate),
  reversed: (text: string): string => [...text].reverse().join(''),
  leet: (text: string): string => text.replace(/[431057]/g, (digit) => 'aeiost'['431057'.indexOf(digit)]!),
};
