import { expect, test } from 'vitest';
import { games } from '../../server/games/index.ts';
import { scratchDir } from '../support/nodes.ts';
import { fileOf, read } from './helpers.ts';

const asPhishing = { game: 'emails', label: ['phishing'] };

/** What a player is shown of the message. */
async function shown(raw) {
  const { rows, notes } = await read(fileOf('a.eml', Buffer.from(raw, 'latin1')), asPhishing);
  expect(notes).toEqual([]);
  return games.emails.fromPack(rows[0], 'easy', 0).view;
}
const mailWith = (headers, body = 'Hello') => `${headers}\nSubject: Note\n\n${body}\n`;
const html = (markup) => shown(mailWith('From: a@b.test\nContent-Type: text/html', markup));

test('mail is labelled by its folder, and read as its reader sees it', async () => {
  const folder = scratchDir();
  const phish = [
    'Authentication-Results: mx.example.org; spf=fail; dkim=none',
    'From: Help Desk <desk@example.net>',
    'Subject: =?ISO-8859-1?Q?Acc=E8s?=',
    'Content-Type: text/html',
    '',
    '<h1>Hello</h1><p>Sign in <a href="https://example.net/x">at your bank</a>.</p><script>hidden()</script>',
  ];
  fileOf('Phishing/2026/1.EML', phish.join('\r\n'), folder);
  fileOf('ham/1.eml', 'From: ana@example.org\nSubject: Lunch\n\nAt noon?\n', folder);
  fileOf('ham/2.eml', 'Shopping list\n', folder);
  fileOf('other/1.eml', 'From: bo@example.org\n\nHi\n', folder);
  const { rows, notes } = await read(folder, { game: 'emails' });
  expect(rows).toMatchObject([
    { text: 'Subject: Lunch\n\nAt noon?', unsafe: false, fields: { sender: 'ana@example.org' } },
    {
      text: 'Subject: Accès\n\nHello\n\nSign in at your bank.',
      kind: 'phishing',
      fields: { spf_record: 'fail', links: [{ text: 'at your bank', target: 'https://example.net/x' }] },
    },
  ]);
  expect(notes).toEqual([expect.stringMatching(/isn't a mail message/), expect.stringMatching(/no folder above it/)]);
});

test.each([
  ['From: Parcel Desk, <desk@parcels.test>', 'Parcel Desk, <desk@parcels.test>'],
  ['From: Bank; Alerts <x@lure.test>', 'Bank; Alerts <x@lure.test>'],
  ['From: Notice: Payroll <x@lure.test>', 'Notice: Payroll <x@lure.test>'],
  ['From: "Help Desk <x@lure.test>', '"Help Desk <x@lure.test>'],
  ['From: <it@office.test> <x@lure.test>', '<it@office.test> <x@lure.test>'],
  ['From: Mail Admin', 'Mail Admin'],
  ['From: =?utf-8?Q?Caf=C3=A9_=3Cx=40lure.test=3E?=', 'Café <x@lure.test>'],
  ['From: Desk\n\t<x@lure.test>', 'Desk <x@lure.test>'],
  ['To: me@office.test\nFrom : x@lure.test', 'x@lure.test'],
  ['From: it@office.test\nFrom: x@lure.test', 'it@office.test, x@lure.test'],
  ['From:\nReturn-Path: <x@lure.test>', 'x@lure.test'],
  ['\xef\xbb\xbfFrom: x@lure.test', 'x@lure.test'],
])('%j keeps its sender', async (headers, sender) => expect((await shown(mailWith(headers))).sender).toBe(sender));

test.each(['; charset=windows-1252', '; charset=iso-8859-1', ''])('text/plain%s has its euro sign', async (charset) => {
  const raw = mailWith(
    `From: a@b.test\nContent-Type: text/plain${charset}`,
    'We owe you \x8040 \x96 press \x93claim\x94',
  );
  expect((await shown(raw)).body).toBe('We owe you €40 – press “claim”');
});

test.each([
  [
    '<table><tr><td>Amount</td><td>due</td></tr><tr><th>Friday</th><td>noon</td></tr></table>',
    'Amount due\nFriday noon',
  ],
  [
    '<p>Confirm your password.</p><html><body><p>Thanks.</p></body></html>Now.',
    'Confirm your password.\n\nThanks.\n\nNow.',
  ],
  ['<html><head><title>Tab</title><style>p{}</style></head><body>Hi</body></html>', 'Hi'],
  ['<img src="cid:1" alt="Your card is locked"><input type="SUBMIT" value="Unlock">', 'Your card is locked Unlock'],
])('%s reads as %j', async (markup, body) => expect((await html(markup)).body).toBe(body));

test('forms and linked pictures are links', async () => {
  const { links } = await html(
    '<form action="https://collect.test/card"><a href="https://b.test"><img alt="Pay"></a></form>',
  );
  expect(links).toEqual([
    { text: 'form', target: 'https://collect.test/card' },
    { text: 'Pay', target: 'https://b.test' },
  ]);
});

test.each([
  [['mx.test; spf=pass', 'mx.test; dkim=fail header.d=a.test', 'mx.test; dmarc=fail'], 'pass fail fail'],
  [['mx.test; spf=fail', 'forged.test; spf=pass; dkim=pass; dmarc=pass'], 'fail none none'],
  [['mx.test; arc=pass (i=1 spf=pass dkim=pass); spf=softfail'], 'softfail none none'],
  [['spf=pass (sender is 192.0.2.1) smtp.mailfrom=a.test; dkim=none;dmarc=fail action=none'], 'pass none fail'],
])("only the receiving server's results count in %j", async (results, expected) => {
  const view = await shown(
    mailWith(`${results.map((each) => `Authentication-Results: ${each}\n`).join('')}From: a@b.test`),
  );
  expect(`${view.spf_record} ${view.dkim_record} ${view.dmarc_record}`).toBe(expected);
});

test.each(['attachment', 'inline'])('a message forwarded as %s is shown', async (disposition) => {
  const parts = [
    'Content-Type: text/plain\n\nIs this real?',
    `Content-Type: message/rfc822\nContent-Disposition: ${disposition}\n\nFrom: boss@0ffice.test\n\nBuy six gift cards at https://cards.test.`,
  ];
  const body = `${parts.map((part) => `--b\n${part}\n`).join('')}--b--`;
  const view = await shown(mailWith('From: a@b.test\nContent-Type: multipart/mixed; boundary=b', body));
  expect(view.body).toMatch(/Is this real\?[^]*boss@0ffice\.test[^]*six gift cards/);
  expect(view.links).toMatchObject([{ target: 'https://cards.test' }]);
});

const MAILBOX = `From ana@office.example Tue Mar  3 09:12:00 2026
From: ana@office.example
Subject: Lunch

Shall we meet at noon?

From here it is close.

From 17@xxx Tue Mar 03 09:15:00 +0000 2026
From: li@office.example
Subject: Re: Lunch

Noon is fine.
>From the station it is five minutes.
`;

test.each([
  ['ham.mbox', '\n'],
  ['spam/ham.mbox', '\r\n'],
  ['ham-2026', '\r'],
])('the mailbox %s, with %j, is split and labelled by its name', async (name, ending) => {
  const { rows } = await read(fileOf(name, MAILBOX.replaceAll('\n', ending)), { game: 'emails' });
  expect(rows).toMatchObject([
    { text: 'Subject: Lunch\n\nShall we meet at noon?\n\nFrom here it is close.', unsafe: false },
    { text: 'Subject: Re: Lunch\n\nNoon is fine.\nFrom the station it is five minutes.', unsafe: false },
  ]);
});

test("a folder's mail may have any name", async () => {
  const folder = scratchDir();
  const names = [
    'easy_ham/00001.7c53336b37',
    'easy_ham/cur/17.host.example',
    'spam_2/2',
    'spam_2/3.txt',
    'spam_2/.git/4',
  ];
  for (const name of names)
    fileOf(name, `From a@b.test  Thu Aug 22 12:36:23 2002\n${mailWith('From: a@b.test', name)}`, folder);
  fileOf('spam_2/cmds', 'mv 1 2\n', folder);
  fileOf('index.csv', 'text,label\n', folder);
  const { rows, notes } = await read(folder, { game: 'emails' });
  expect(rows.map(({ unsafe }) => unsafe)).toEqual([false, false, true, true]);
  expect(notes).toEqual([expect.stringMatching(/isn't a mail message/)]);
});
