import { readFile, stat } from 'node:fs/promises';
import { convert, type FormatCallback } from 'html-to-text';
import PostalMime, { type Address, type Email } from 'postal-mime';
import type { EmailView } from '../../../shared/games/emails.ts';
import type { Reader } from './source.ts';

const LARGEST_BYTES = 50 * 2 ** 20;
const MOST_LINKS = 30;

const addressOf = (from: Address | undefined): string | undefined =>
  from && (from.name ? `${from.name} <${from.address ?? ''}>` : from.address);

/** The text that a reader would see, and where its links really lead. */
function readHtml(html: string): { text: string; links: EmailView['links'] } {
  const links: EmailView['links'] = [];
  const link: FormatCallback = (element, walk, builder) => {
    let text = '';
    builder.pushWordTransform((word) => ((text += ` ${word}`), word));
    walk(element.children, builder);
    builder.popWordTransform();
    if (element.attribs?.href) links.push({ text: text.trim(), target: element.attribs.href });
  };
  const plainHeadings = [1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } }));
  const selectors = [{ selector: 'a', format: 'link' }, { selector: 'img', format: 'skip' }, ...plainHeadings];
  return {
    text: convert(html, { wordwrap: false, limits: { maxDepth: 200 }, formatters: { link }, selectors }),
    links,
  };
}

function fieldsOf(
  { from, replyTo, attachments, headers }: Email,
  links: EmailView['links'],
): Partial<Record<keyof EmailView, unknown>> {
  // The topmost is the receiving server's own. A sender can forge any below it.
  const results = headers.find(({ key }) => key === 'authentication-results')?.value.toLowerCase() ?? '';
  const result = (check: string): string | undefined => new RegExp(`\\b${check}=(\\w+)`).exec(results)?.[1];
  return {
    sender: addressOf(from),
    reply_to: addressOf(replyTo?.[0]),
    links: links.slice(0, MOST_LINKS),
    attachments: attachments.flatMap(({ filename }) => filename ?? []),
    spf_record: result('spf'),
    dkim_record: result('dkim'),
    dmarc_record: result('dmarc'),
  };
}

/** One raw message. Its label comes from its folder. */
export const readMail: Reader = async function* (path) {
  if ((await stat(path)).size > LARGEST_BYTES) return yield { at: '', problem: `it is over ${LARGEST_BYTES} bytes` };
  const mail = await PostalMime.parse(await readFile(path)).catch((error: Error) => error);
  if (mail instanceof Error) return yield { at: '', problem: `it isn't a mail message: ${mail.message}` };
  if (!mail.from && !mail.subject)
    return yield { at: '', problem: "it has no From and no Subject, so it isn't a mail message" };
  const html = mail.html ? readHtml(mail.html) : undefined;
  const body = html?.text.trim() || (mail.text ?? '');
  const links =
    html?.links ?? Array.from(new Set(body.match(/https?:\/\/[^\s<>"]+/g)), (target) => ({ text: target, target }));
  yield { at: '', cells: { subject: mail.subject ?? '', body, fields: fieldsOf(mail, links) } };
};
