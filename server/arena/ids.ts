import { createHash } from 'node:crypto';
import { customAlphabet } from 'nanoid';

const ALPHANUMERIC = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** No "-" or "_", so that an id is one word in a terminal and never looks like a flag. */
export const newId = customAlphabet(ALPHANUMERIC, 14);
/** Over 128 bits, for what grants access: tokens, session ids and secret seeds. */
export const newSecret = customAlphabet(ALPHANUMERIC, 24);
/** Without the characters that people mistake for each other. */
export const newJoinCode = customAlphabet('23456789ABCDEFGHJKMNPQRSTUVWXYZ', 6);

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
