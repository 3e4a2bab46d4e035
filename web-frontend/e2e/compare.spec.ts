import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { expect } from '@playwright/test';
import type { Sample } from './support/makePdf';
import { test } from './support/toolPage';

/** Two pages with a sentence each, and a third with nothing but a bar of that length. */
async function contract(name: string, fee: string, days: string, bar: number): Promise<Sample> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const text of [`The fee is ${fee} euros a month.`, `It is due within ${days} days.`]) {
    pdf.addPage([600, 800]).drawText(text, { x: 60, y: 600, size: 20, font });
  }
  pdf.addPage([600, 800]).drawRectangle({ x: 60, y: 400, width: bar, height: 40 });
  return { name, buffer: Buffer.from(await pdf.save()) };
}

test('two versions are compared, and the keyboard goes through their differences', async ({
  tool,
  page,
}) => {
  const signed = await contract('signed.pdf', '950', 'ten', 300);
  await tool.open('/compare-pdf', signed, await contract('draft.pdf', '900', 'thirty', 200));
  await tool.button('Swap old and new').click();
  await expect(page.locator('[data-slot=old]')).toContainText('draft.pdf');
  const report = await PDFDocument.load(await tool.runAndDownload());
  // The list, three pairs side by side, and the overlay of the third.
  expect(report.getPageCount()).toBe(5);

  await expect(page.getByRole('heading', { name: '3 differences' })).toBeVisible();
  const list = page.getByRole('list', { name: 'Differences' });
  await expect(list.locator('del')).toHaveText([/900/, /thirty/]);
  await expect(list.locator('ins')).toHaveText([/950/, /ten/]);

  await tool.button('Next difference').press('Enter');
  const second = page.getByRole('group', { name: 'New, page 2' });
  const mark = second.locator('[data-chosen]');
  await expect(mark).toBeInViewport();
  const [paper, box] = [await second.boundingBox(), await mark.boundingBox()];
  // "It is due within " is 136.7 points long.
  expect((600 * ((box?.x ?? 0) - (paper?.x ?? 0))) / (paper?.width ?? 1)).toBeCloseTo(196.7, -1);

  await tool.button('Next difference').press('Enter');
  const overlay = page.getByRole('img', { name: 'Old page 3 and new page 3, overlaid' });
  await expect(overlay).toBeInViewport();
  await tool.settled();
  const longer = await overlay.evaluate((canvas: HTMLCanvasElement) => [
    ...(canvas.getContext('2d')?.getImageData(canvas.width * 0.52, canvas.height * 0.475, 1, 1)
      .data ?? []),
  ]);
  expect(longer).toEqual([0, 114, 230, 255]);
});

test('the text of a file is shown and copied', async ({ tool, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tool.open('/pdf-to-text', await contract('draft.pdf', '900', 'thirty', 200));
  await tool.runButton.click();
  await tool.button('Copy').click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'The fee is 900 euros a month.\n\nIt is due within thirty days.\n\n',
  );
  await expect(page.locator('[data-warning-code=pages_without_text]')).toContainText('page 3');
});
