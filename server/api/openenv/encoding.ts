import { lazily } from '../../../shared/lazily.ts';
import { PROMPT, type Observation } from '../../arena/sessions/observation.ts';

const OBSERVATION_OPENS = '"observation":{';

const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
const escapedOnce = lazily(escaped);

/**
 * A reply's JSON. Much of an observation's `text` is the same in every round, and is escaped only once.
 * This uses the reply up.
 */
export function encode(reply: { data?: unknown }): string {
  const observation = (reply.data as { observation?: Partial<Observation> } | undefined)?.observation;
  const prompt = observation?.[PROMPT];
  if (!prompt) return JSON.stringify(reply);
  observation.text = undefined;
  const others = JSON.stringify(reply);
  const at = others.indexOf(OBSERVATION_OPENS) + OBSERVATION_OPENS.length;
  const text = escapedOnce(prompt.opening) + escaped(prompt.body) + escapedOnce(prompt.closing);
  return `${others.slice(0, at)}"text":"${text}",${others.slice(at)}`;
}
