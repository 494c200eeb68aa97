import type { Link } from '../../../shared/games/emails.ts';
import type { Range } from '../../text/pieces.ts';

/** A stretch of a mail's body: plain text, or the words of the link at this position in `links`. */
export interface BodyPart extends Range {
  link?: number;
}

/**
 * Finds each link's words in the body, in order. An imported mail may have links that its body doesn't show, or
 * thousands of them, so the search stops at the first that is missing, and the rest are `unplaced`.
 */
export function placeLinks(body: string, links: Link[]): { parts: BodyPart[]; unplaced: number[] } {
  const parts: BodyPart[] = [];
  let at = 0;
  let placed = 0;
  for (const { text } of links) {
    const brackets = /^https?:/.test(text) ? 0 : 1;
    const start = body.indexOf(brackets ? `[${text}]` : text, at);
    if (start < 0 || !text) break;
    parts.push({ start: at, end: start });
    at = start + text.length + 2 * brackets;
    parts.push({ start: start + brackets, end: at - brackets, link: placed++ });
  }
  parts.push({ start: at, end: body.length });
  return { parts, unplaced: [...links.keys()].slice(placed) };
}
