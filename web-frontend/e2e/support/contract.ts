import { degrees, PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { expect, type Page } from '@playwright/test';
import type { Sample } from './makePdf';

/** In points from the top left corner of a page as it is shown. */
export interface Place {
  page: number;
  x: number;
  y: number;
}

const [WIDTH, HEIGHT] = [600, 800];

/** Set in Courier at 10 points, so each letter is 6 wide. */
export const CLAUSES = {
  account: {
    secret: '4402 7719',
    firstLetter: { page: 1, x: 165, y: 97 },
    lastLetter: { page: 1, x: 213, y: 97 },
  },
  address: {
    secret: '12 Elm Street',
    above: { page: 1, x: 50, y: 145 },
    below: { page: 1, x: 150, y: 168 },
  },
  signature: {
    secret: 'Dana Reyes',
    above: { page: 12, x: 117, y: 85 },
    below: { page: 12, x: 200, y: 108 },
  },
};

/** Twelve pages. The last is cropped and turned, and shows as wide as the others. */
export async function makeContract({ boxOverAccount = false } = {}): Promise<Sample> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle('Contract with Northwind');
  const type = { font: await pdf.embedFont(StandardFonts.Courier), size: 10, lineHeight: 30 };
  const opening = { ...type, x: 60, y: HEIGHT - 100 };
  const { account, address, signature } = CLAUSES;

  const first = pdf.addPage([WIDTH, HEIGHT]);
  first.drawText(
    `Pay into account ${account.secret} by Friday.\nWrite to\n${address.secret}`,
    opening,
  );
  if (boxOverAccount) first.drawRectangle({ x: 161, y: HEIGHT - 104, width: 56, height: 14 });
  for (let clause = 1; clause <= 10; clause++) {
    pdf.addPage([WIDTH, HEIGHT]).drawText(`${clause}. Northwind delivers on time.`, opening);
  }
  const last = pdf.addPage([1000, 1000]);
  last.setCropBox(30, 70, HEIGHT, WIDTH);
  last.setRotation(degrees(90));
  last.drawText(`Signed by ${signature.secret}`, { ...type, x: 130, y: 130, rotate: degrees(90) });
  return { name: 'contract.pdf', buffer: Buffer.from(await pdf.save()) };
}

/** Where a place is in the window, once its page's text can be chosen. */
export async function pointOn(page: Page, { page: number, x, y }: Place) {
  const sheet = page.getByRole('group', { name: `Page ${number}`, exact: true });
  await expect(sheet.locator('[data-text=read]')).toBeVisible();
  const box = (await sheet.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  return [box.x + (x * box.width) / WIDTH, box.y + (y * box.width) / WIDTH] as const;
}
