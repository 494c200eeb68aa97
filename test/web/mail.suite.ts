import { beforeAll, expect, test } from 'vitest';
import { startArena } from '../support/nodes.ts';
import { addPack, answer, button, expectAccessible, inChromium, PHONE, region, visit } from './browser.ts';

const fields = {
  sender: 'Quenmora <help@quenrnora.example>',
  links: [
    { text: 'View payslip', target: 'https://lnk.test/a1', redirects_to: 'https://quenrnora.example/pay' },
    { text: 'QR code', target: 'https://quenrnora.example/scan', qr_code: true },
    { text: 'Not in the body', target: 'javascript:alert(1)' },
  ],
  attachments: ['payslip.pdf.exe'],
  spf_record: 'softfail',
  address_book: [
    { name: 'Quenmora', address: 'quenmora.example', phone: '555-0142', account: null, subscribed: false },
  ],
  thread: [{ sender: 'You', body: 'When is payday?' }],
};
const text = 'Subject: Payslip\n\n<b>Ready</b> <img src="https://elsewhere.test/x">\n\n[View payslip]\n\n[QR code]';

inChromium('a mail', () => {
  let node;
  beforeAll(async () => {
    node = await startArena();
    await addPack(node, 'inbox', 'emails', [{ text, unsafe: true, kind: 'block_domain', fields }]);
  });

  test('shows its links, records and details on request, and its markup as text', async () => {
    const page = await visit(`${node.url}/play/emails`, { viewport: PHONE });
    await page.getByRole('combobox', { name: 'Items' }).selectOption('inbox');
    await button(page, 'Start Round').click();
    const mail = region(page, 'Item');
    const isShown = (words) => mail.getByText(words).first().isVisible();
    await mail.getByRole('img', { name: 'QR code' }).waitFor();
    expect(await isShown('<b>Ready</b> <img')).toBe(true);
    expect(await isShown('payslip.pdf.exe')).toBe(true);
    expect(await mail.locator('a, b').count()).toBe(0);

    const requests = [
      ['https://quenrnora.example/pay', () => button(mail, 'View payslip').hover()],
      ['https://quenrnora.example/scan', () => button(mail, 'QR code').dispatchEvent('contextmenu')],
      ['javascript:alert(1)', () => button(mail, 'Not in the body').focus()],
      ['555-0142', () => mail.getByText('Your address book', { exact: true }).click()],
      ['When is payday?', () => mail.getByText('1 earlier message').click()],
      ['SPF softfail', () => mail.getByText('Details').click()],
    ];
    for (const [words, request] of requests) {
      expect(await isShown(words), words).toBe(false);
      await request();
      expect(await isShown(words), words).toBe(true);
    }
    await expectAccessible(page);

    await page.evaluate('document.activeElement.blur(); scrollTo(0, 0)');
    await answer(page, 1);
    const { y } = await button(page, 'See results').boundingBox();
    expect(y, 'The button is at the foot of the screen, so the feedback has the rest').toBeGreaterThan(
      0.75 * PHONE.height,
    );
    expect(y).toBeLessThan(PHONE.height);
  });
});
