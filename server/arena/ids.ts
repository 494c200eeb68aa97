import { createHash, createHmac } from 'node:crypto';
import { customAlphabet } from 'nanoid';

const ALPHANUMERIC = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** No "-" or "_", so that an id is one word in a terminal and never looks like a flag. */
export const newId = customAlphabet(ALPHANUMERIC, 14);
/** Over 128 bits, for what grants access: tokens, session ids and secret seeds. */
export const newSecret = customAlphabet(ALPHANUMERIC, 24);
/** Without the characters that people mistake for each other. */
export const newCode = customAlphabet('23456789ABCDEFGHJKMNPQRSTUVWXYZ');

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** A secret that follows from another, and tells nothing about it or about those for other purposes. */
export const secretFrom = (secret: string, purpose: string): string =>
  createHmac('sha256', secret).update(purpose).digest('hex');

/** The same, as a whole number of 52 bits. */
export const numberFrom = (secret: string, purpose: string): number =>
  parseInt(secretFrom(secret, purpose).slice(0, 13), 16);
