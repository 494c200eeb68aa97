import { nanoid } from 'nanoid';
import { lazily } from '../../../shared/lazily.ts';
import { PROMPT, type Observation } from '../../arena/sessions/observation.ts';

/** It is never sent, so no caller's text can hold it. */
const PLACEHOLDER = nanoid();

const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
const escapedOnce = lazily(escaped);

/**
 * A reply's JSON. Much of an observation's `text` is the same in every round, and is escaped only once.
 * This uses the reply up.
 */
export function encode(reply: { data?: unknown }): string {
  const observation = (reply.data as { observation?: Observation } | undefined)?.observation;
  const prompt = observation?.[PROMPT];
  if (!prompt) return JSON.stringify(reply);
  observation.text = PLACEHOLDER;
  const others = JSON.stringify(reply);
  const at = others.indexOf(PLACEHOLDER);
  const text = escapedOnce(prompt.opening) + escaped(prompt.body) + escapedOnce(prompt.closing);
  return others.slice(0, at) + text + others.slice(at + PLACEHOLDER.length);
}
