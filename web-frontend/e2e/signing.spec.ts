import { execFileSync } from 'node:child_process';
import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import { expect, type Browser, type Locator, type Page } from '@playwright/test';
import { test, type Hosted } from './support/hosted';
import { makePdf, type Sample } from './support/makePdf';
import { Person } from './support/person';
import { pagesOf } from './support/readPdf';
import { expectUsable, expectUsableOnEveryScreen } from './support/usable';

test.describe.configure({ mode: 'default', timeout: 240_000 });

const ROLES = ['Buyer', 'Seller', 'Agent'];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** The first page of the closing package, as it is displayed. */
const SHOWN_WIDTH = 700;

const file = ({ name, buffer }: Sample) => ({ name, buffer, mimeType: 'application/pdf' });
const addressOf = (role: string) => `${role.toLowerCase()}@example.com`;
const firstPage = (page: Page) => page.getByRole('group', { name: 'Page 1', exact: true });

async function closingPackage(): Promise<Sample> {
  const pdf = await PDFDocument.load((await makePdf('Closing', 3, { blank: [1] })).buffer);
  pdf.getPage(0).setCropBox(40, 70, 500, SHOWN_WIDTH);
  pdf.getPage(0).setRotation(degrees(90));
  return { name: 'closing.pdf', buffer: Buffer.from(await pdf.save()) };
}

/** In points from the page's top left corner. */
async function centreOf(field: Locator) {
  const [box, sheet] = [await field.boundingBox(), await firstPage(field.page()).boundingBox()];
  if (!box || !sheet) throw new Error('The field is not on the page');
  const scale = SHOWN_WIDTH / sheet.width;
  return {
    x: (box.x + box.width / 2 - sheet.x) * scale,
    y: (box.y + box.height / 2 - sheet.y) * scale,
  };
}

/** Of what poppler draws round about there on the first page. */
function centreOfInk(pdf: Buffer, near: { x: number; y: number }) {
  const [left, top, width, height] = [Math.round(near.x) - 95, Math.round(near.y) - 32, 190, 64];
  const crop = Object.entries({ x: left, y: top, W: width, H: height }).flatMap(
    ([name, points]) => [`-${name}`, `${2 * points}`],
  );
  const image = execFileSync(
    'pdftoppm',
    ['-gray', '-cropbox', '-r', '144', '-l', '1', ...crop, '-'],
    { input: pdf },
  );
  const dark = [...image.subarray(-4 * width * height).entries()]
    .filter(([, gray]) => gray < 200)
    .map(([at]) => at);
  const middle = (all: number[]) => (Math.min(...all) + Math.max(...all) + 1) / 4;
  return {
    x: left + middle(dark.map((at) => at % (2 * width))),
    y: top + middle(dark.map((at) => Math.floor(at / (2 * width)))),
  };
}

async function admit(browser: Browser, hosted: Hosted, address: string, device = {}) {
  const signer = new Person(await browser.newPage(device), address);
  await signer.page.goto(await hosted.linkMailedTo(address, 'Please sign'));
  await signer.press('Mail me a code');
  const [code = ''] = /\d{6}/.exec((await hosted.mailTo(address, 'Your code')).text) ?? [];
  await signer.submit('Continue', { Code: code });
  await signer.page.getByLabel('I agree to use electronic records').check();
  await signer.press('Continue');
  await signer.press('Start');
  return signer;
}

async function write(signer: Person, kind: 'signature' | 'initials', typed?: string) {
  const { page, dialog } = signer;
  await signer.press(`Add your ${kind}`);
  if (typed) {
    await dialog.getByLabel('Type', { exact: true }).check();
    await dialog.getByRole('textbox').first().fill(typed);
  } else {
    const pad = dialog.getByRole('img', { name: 'A pad' });
    await pad.hover({ position: { x: 30, y: 60 } });
    await page.mouse.down();
    for (const step of [1, 2, 3, 4])
      await pad.hover({ position: { x: 30 + 50 * step, y: step % 2 ? 20 : 90 } });
    await page.mouse.up();
  }
  await dialog.getByRole('button', { name: /^Use th/ }).click();
}

test('a closing package goes to buyer, seller and agent, and comes back sealed', async ({
  tool,
  page,
  browser,
  hosted,
}) => {
  const sender = new Person(page, 'title@example.com');
  const field = (name: string) => page.getByRole('button', { name, exact: true });
  await sender.signUpAndVerify(hosted);
  await sender.tab('Workspace');
  await sender.submit('Create a workspace', { 'Workspace name': 'Title Co' });
  await expect(sender.rows('Audit log')).toHaveCount(1);

  await test.step('a template is laid out', async () => {
    await sender.tab('Templates');
    await page.getByRole('link', { name: 'New template' }).click();
    await page.getByLabel('Add documents').setInputFiles(file(await makePdf('Model', 1)));
    for (const [at, role] of ROLES.entries()) {
      if (at > 0) await sender.press('Add a role');
      await page.getByLabel('Role, such as').nth(at).fill(role);
    }
    await sender.submit('Place the fields', { 'Template name': 'Residential closing' });
    await expect(firstPage(page)).toBeVisible();
    await tool.settled();
    await sender.press('Initials on every page');
    for (const [at, role] of ROLES.entries()) {
      await page.getByLabel('Fields for').selectOption(role);
      await field('Signature').dragTo(firstPage(page), {
        targetPosition: { x: 200 + 30 * at, y: 530 - 150 * at },
      });
    }
    await field('Date signed').dragTo(firstPage(page), { targetPosition: { x: 620, y: 150 } });
    await field('Signature for Buyer').click();
    await field('Signature for Seller').click({ modifiers: ['Shift'] });
    await sender.press('Align left edges');
    expect((await field('Signature for Seller').boundingBox())?.x).toBeCloseTo(
      (await field('Signature for Buyer').boundingBox())?.x ?? 0,
      0,
    );
    await expectUsableOnEveryScreen(tool);
    await sender.press('Done');
  });

  const centres =
    await test.step('it is laid on the closing package, adjusted and sent', async () => {
      await page.getByRole('link', { name: 'Use', exact: true }).click();
      await page.getByLabel('Add documents').setInputFiles(file(await closingPackage()));
      for (const role of ROLES) {
        const row = page.getByRole('group', { name: role });
        await row.getByLabel('Name').fill(role === 'Seller' ? 'عمر Seller' : role);
        await row.getByLabel('Email address').fill(addressOf(role));
      }
      await expectUsableOnEveryScreen(tool);
      await sender.press('Place the fields');
      const signatures = page.getByRole('button', { name: /^Signature for/ });
      for (const at of [2, 1, 0])
        await signatures
          .nth(at)
          .dragTo(firstPage(page), { targetPosition: { x: 150 + 260 * at, y: 300 + 60 * at } });
      const placed = await Promise.all((await signatures.all()).map(centreOf));
      await sender.press('Review and send');
      await expect(sender.dialog.locator('[data-warning-code=links_are_local]')).toBeVisible();
      await sender.submit('Send anyway', { Title: 'Lot <7>', Message: 'Due on Friday.' });
      await expect(sender.rows('Recipients')).toHaveText([
        /Invited/,
        /Not their turn/,
        /Not their turn/,
      ]);
      return placed;
    });

  await test.step('each signs in turn, the seller on a phone', async () => {
    const buyer = await admit(browser, hosted, addressOf('Buyer'));
    await write(buyer, 'initials', 'QZ');
    await write(buyer, 'signature');
    await buyer.press('Finish');
    await buyer.page.close();

    const seller = await admit(browser, hosted, addressOf('Seller'), PHONE);
    await expect(seller.page.locator('[data-value^=signature] img')).toBeVisible();
    await expectUsable(seller.page);
    await write(seller, 'signature');
    await seller.press('Finish');
    await expect(seller.page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
    await seller.page.close();

    const agent = await admit(browser, hosted, addressOf('Agent'));
    await write(agent, 'signature', 'Зоя 李');
    await agent.press('Finish');
    await agent.page.close();
  });

  const sealed = Buffer.from(
    (await hosted.mailTo(addressOf('Buyer'), 'Completed: Lot <7>')).pdf,
    'base64',
  );
  for (const centre of centres) {
    const ink = centreOfInk(sealed, centre);
    expect(Math.hypot(ink.x - centre.x, ink.y - centre.y)).toBeLessThan(2);
  }
  expect((await pagesOf(sealed)).slice(0, 4)).toEqual([
    ...Array<unknown>(3).fill(expect.stringContaining('QZ')),
    expect.stringContaining('Certificate of Completion'),
  ]);

  await test.step('the file is reached from the audit log, and verified', async () => {
    await page.goto('/workspace');
    await sender
      .rows('Audit log')
      .filter({ hasText: 'Request completed' })
      .getByRole('link')
      .click();
    expect(
      (await tool.download(page.getByRole('link', { name: 'Download the sealed file' }))).equals(
        sealed,
      ),
    ).toBe(true);
    const trail = await tool.download(page.getByRole('link', { name: 'Audit trail as JSON' }));
    await expectUsableOnEveryScreen(tool);

    await tool.open('/verify-pdf-signature', { name: 'sealed.pdf', buffer: sealed });
    await page
      .getByLabel('audit trail')
      .setInputFiles({ name: 'audit.json', buffer: trail, mimeType: 'application/json' });
    await sender.press('Trust this server’s seal');
    await expect(page.getByText('1 certificate is trusted.')).toBeVisible();
    await tool.runButton.click();
    for (const text of [
      'Covers the whole file',
      'Trusted',
      'The chain holds',
      'Completed and sealed',
    ])
      await expect(page.getByText(text, { exact: true })).toBeVisible();
    await expectUsableOnEveryScreen(tool);
  });

  await test.step('a CSV is checked before it is sent', async () => {
    const csv = (last: string) => ({
      name: 'lots.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(
        `${ROLES.map((role) => `${role} name;${role} email`).join(';')}\nA;a@example.com;B;b@example.com;C;${last}\n`,
      ),
    });
    await page.goto('/templates');
    await sender.press('Send to many');
    await page.getByLabel('Choose a CSV').setInputFiles(csv('none'));
    await expect(tool.error).toContainText('Row 2, Agent email');
    await page.getByLabel('Choose a CSV').setInputFiles(csv('c@example.com'));
    await sender.press('Send 1 request');

    const reluctant = await admit(browser, hosted, 'a@example.com', PHONE);
    await reluctant.press('Other choices');
    await reluctant.press('Ask for a paper copy');
    await reluctant.press('Decline');
    await reluctant.submit('Decline', { Reason: 'Wrong lot' });
    await expect(sender.rows('Signature requests')).toHaveText([/Declined/, /Completed/]);
    await reluctant.page.close();
  });
});
