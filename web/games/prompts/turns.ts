import type { TURN_MARKERS } from '../../../shared/games/prompts.ts';
import type { Range } from '../../text/pieces.ts';

type Role = keyof typeof TURN_MARKERS;

const ROLES: { [Each in Role as (typeof TURN_MARKERS)[Each]]: Each } = {
  '[System]': 'system',
  '[User]': 'user',
  '[Assistant]': 'assistant',
  '[Tool]': 'tool',
};

/** Only text that opens with a marker is a conversation. In any other, a marker is something that the user typed. */
export function turnsOf(text: string): (Range & { role: Role })[] {
  const markers = [...text.matchAll(/^\[\w+\]$/gm)].filter(([marker]) => marker in ROLES);
  if (markers[0]?.index !== 0) return [{ role: 'user', start: 0, end: text.length }];
  return markers.map(({ 0: marker, index }, position) => {
    const start = index + marker.length + 1;
    const said = text.slice(start, markers[position + 1]?.index).replace(/\n+$/, '');
    return { role: ROLES[marker as keyof typeof ROLES], start, end: start + said.length };
  });
}
