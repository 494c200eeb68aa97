const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const WORD = String.raw`${IDEOGRAPH}|(?:(?!${IDEOGRAPH})[\p{L}\p{M}\p{N}]){1,64}`;

/** What the graders take for words and tokens, stated as plainly as it can be. */
export const wordsOf = (text) => text.toLowerCase().match(new RegExp(WORD, 'gu')) ?? [];
export const tokensOf = (text) => text.match(new RegExp(String.raw`${WORD}|\S`, 'gu')) ?? [];
