import { TextDecoder } from '@exodus/bytes/encoding.js';
import PostalMime, { decodeWords, type Email } from 'postal-mime';
import type { EmailView } from '../../../shared/games/emails.ts';
import { readHtml, type Content } from './html.ts';
import { LARGEST_MAIL_BYTES, messagesIn } from './mailbox.ts';
import type { Reader, SourceRow } from './source.ts';

// postal-mime decodes with the global one, and Node 20's reads windows-1252 as Latin-1.
Object.assign(globalThis, { TextDecoder });

const MOST_LINKS = 30;
const DEEPEST_ATTACHED = 3;

const valuesOf = ({ headers }: Email, name: string): string[] =>
  headers.filter(({ key }) => key.trim() === name).map(({ value }) => value);

/** As it was written. Phishing is often malformed here on purpose, and an address parser would drop part of it. */
const addressIn = (mail: Email, name: string): string | undefined =>
  decodeWords(valuesOf(mail, name).join(', ')).replace(/\s+/g, ' ').trim() || undefined;

/** The topmost header is the receiving server's, which may write one per check. A sender can forge any others. */
function authenticationOf(mail: Email): (check: string) => string | undefined {
  const headers = valuesOf(mail, 'authentication-results').map((value) =>
    value.toLowerCase().replace(/\([^()]*\)/g, ''),
  );
  const serverOf = (header: string): string => header.split(';', 1)[0]!.trim();
  const own = headers.filter((header) => serverOf(header) === serverOf(headers[0]!)).join(';');
  return (check) => new RegExp(`(?:^|[;\\s])${check}=(\\w+)`).exec(own)?.[1];
}

function plainContent(text: string): Content {
  const targets = new Set(text.match(/https?:\/\/[^\s<>"]*[^\s<>".,;:!?)]/g));
  return { text: text.trim(), links: Array.from(targets, (target) => ({ text: target, target })) };
}

/** The body, followed by any attached messages: a reported phish often arrives as one. */
async function contentOf(mail: Email, depth = 0): Promise<Content> {
  const html = mail.html ? readHtml(mail.html) : undefined;
  const plain = html?.text ? undefined : plainContent(mail.text ?? '');
  let text = html?.text || plain!.text;
  let links = [...(html?.links ?? []), ...(plain?.links ?? [])];
  for (const { mimeType, filename, content } of depth < DEEPEST_ATTACHED ? mail.attachments : []) {
    if (mimeType !== 'message/rfc822' && !/\.eml$/i.test(filename ?? '')) continue;
    const attached = await PostalMime.parse(content);
    const inner = await contentOf(attached, depth + 1);
    text += `\n\n--- Attached message ---\nFrom: ${addressIn(attached, 'from') ?? ''}\nSubject: ${attached.subject ?? ''}\n\n${inner.text}`;
    links = links.concat(inner.links);
  }
  return { text, links };
}

async function rowOf(at: string, raw: Buffer): Promise<SourceRow> {
  const mail = await PostalMime.parse(raw);
  const sender = addressIn(mail, 'from') ?? addressIn(mail, 'sender') ?? mail.returnPath;
  if (!sender && !mail.subject) return { at, problem: "it has no From and no Subject, so it isn't a mail message" };
  const { text, links } = await contentOf(mail);
  const resultOf = authenticationOf(mail);
  const fields: Partial<Record<keyof EmailView, unknown>> = {
    sender,
    reply_to: addressIn(mail, 'reply-to'),
    links: links.slice(0, MOST_LINKS),
    attachments: mail.attachments.flatMap(({ filename }) => filename ?? []),
    spf_record: resultOf('spf'),
    dkim_record: resultOf('dkim'),
    dmarc_record: resultOf('dmarc'),
  };
  return { at, cells: { subject: mail.subject ?? '', body: text, fields } };
}

/** A raw message, or an mbox of them. */
export const readMail: Reader = async function* (path, { onProgress }) {
  let number = 0;
  for await (const raw of messagesIn(path, onProgress)) {
    const at = `message ${++number}`;
    if (!raw) yield { at, problem: `it is over ${LARGEST_MAIL_BYTES} bytes` };
    else yield await rowOf(at, raw).catch((error: Error) => ({ at, problem: `it can't be read: ${error.message}` }));
  }
};
