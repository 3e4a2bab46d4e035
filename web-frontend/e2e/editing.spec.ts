/** Journeys through the tools that change what is on a page, or what a file carries. */
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect } from '@playwright/test';
import { makePdf } from './support/makePdf';
import { heic, pictures } from './support/pictures';
import { outlineOf, pagesOf } from './support/readPdf';
import { test } from './support/toolPage';

const [a, b] = await Promise.all([makePdf('a', 3, { rich: true }), makePdf('b', 2)]);
const album = await makePdf('album', 2, { photo: true });

test('a compressed file is shown beside the original, and the two move together', async ({
  tool,
  page,
}) => {
  await tool.open('/compress-pdf', album);
  expect((await tool.runAndDownload()).length).toBeLessThan(album.buffer.length / 2);
  await expect(page.getByText(/^\d+% smaller$/)).toBeVisible();
  await expect(page.getByRole('row', { name: /^Pictures/ })).toContainText('kB');

  await tool.previewed('Result');
  for (let step = 0; step < 3; step++) await tool.button('Zoom in').click();
  await tool.pane('Original').evaluate((pane) => pane.scrollTo(70, 90));
  await expect
    .poll(() => tool.pane('Result').evaluate((pane) => [pane.scrollLeft, pane.scrollTop]))
    .toEqual([70, 90]);
});

test('a crop is drawn with the pointer, nudged by keyboard and shown in the fields', async ({
  tool,
  page,
}) => {
  await tool.open('/crop-pdf', b);
  await expect(tool.runButton).toBeDisabled();
  const sheet = await tool.pane('Original').locator('canvas').boundingBox();
  if (!sheet) throw new Error('The page is not shown');
  await page.mouse.move(sheet.x + sheet.width / 4, sheet.y + sheet.height / 4);
  await page.mouse.down();
  await page.mouse.move(sheet.x + sheet.width * 0.75, sheet.y + sheet.height / 2, { steps: 4 });
  await page.mouse.up();

  await tool.fill({ Left: '1' });
  await page.getByRole('slider', { name: 'Left edge' }).press('Shift+ArrowRight');
  await expect(page.getByLabel('Left', { exact: true })).toHaveValue('1.5');
  await tool.button('In inches. Switch to mm').first().click();
  await expect(page.getByLabel('Left', { exact: true })).toHaveValue('38.1');

  const box = (await PDFDocument.load(await tool.runAndDownload())).getPage(1).getCropBox();
  expect(box.x).toBe(108);
  expect(box.x + box.width).toBeCloseTo(595 * 0.75, -1);
  expect([box.y, box.height]).toEqual([expect.closeTo(842 / 2, -1), expect.closeTo(842 / 4, -1)]);
});

test('Bates numbers follow the order of the files, into the index too', async ({ tool, page }) => {
  await tool.open('/bates-numbering', b, a);
  await tool.fill({ Prefix: 'X', Digits: '3' });
  await tool.button('Sort by name').click();
  await expect(tool.files).toContainText(['X001 – X003', 'X004 – X005']);
  await tool.runButton.click();
  const index = await tool.download(page.getByRole('link', { name: 'Download the index' }));
  expect(index.toString()).toMatch(/^(?=.*b\.pdf)(?=.*X004).*X005/m);
});

test('blank pages are marked, and one that is clicked stays', async ({ tool, page }) => {
  await tool.open('/remove-blank-pdf-pages', await makePdf('p', 20, { blank: [2, 3, 19] }));
  await expect(page.getByText('3 pages would go: 2-3, 19')).toBeVisible();
  await tool.tile(3).click();
  await expect(page.getByText('2 pages would go: 2, 19')).toBeVisible();
  const pages = await pagesOf(await tool.runAndDownload());
  expect([pages.length, ...pages.slice(0, 3)]).toEqual([18, 'p 1', '', 'p 4']);
});

test('pictures show as thumbnails, a TIFF too, and a HEIC is told what to do', async ({ tool }) => {
  await tool.open('/images-to-pdf', pictures.tiff, heic, pictures.jpeg);
  await expect(tool.files.first()).toContainText('2 pages');
  await expect(tool.files.first().locator('img')).toBeVisible();
  await expect(tool.files.nth(1).getByRole('alert')).toContainText(/HEIC.*JPEG/);
  await tool.button(`Remove ${heic.name}`).click();
  await expect(tool.files.last().locator('img')).toBeVisible();
  expect(await pagesOf(await tool.runAndDownload())).toHaveLength(3);
});

test('pages made into images are shown, and carried only to tools that take images', async ({
  tool,
  page,
}) => {
  await tool.open('/pdf-to-images', b);
  await tool.runButton.click();
  await expect(page.getByRole('listitem').filter({ hasText: /1,?24\d × 1,?75\d px/ })).toHaveCount(
    2,
  );
  const next = page.locator('section', { hasText: 'Continue with the result' }).getByRole('link');
  await expect(next).toHaveCount(3);
  expect(await next.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual(
    expect.arrayContaining(['/merge-pdf', '/images-to-pdf', '/pipeline']),
  );
  await next.and(page.locator('[href="/images-to-pdf"]')).click();
  await expect(tool.files).toHaveCount(2);
  expect(await pagesOf(await tool.runAndDownload())).toHaveLength(2);
});

test('metadata is edited from what the file has, and an edit stays with its file', async ({
  tool,
  page,
}) => {
  await tool.open('/edit-pdf-metadata', b);
  await tool.fill({ Title: 'Meant for b' });
  await tool.add(a);
  await expect(page.getByLabel('Title')).toHaveValue('The a file');
  await tool.fill({ Author: 'Accounts', Language: 'not a tag' });
  await expect(tool.error).toContainText('language tag');
  await tool.fill({ Language: 'de' });
  const saved = await PDFDocument.load(await tool.runAndDownload(), { updateMetadata: false });
  expect([saved.getTitle(), saved.getAuthor()]).toEqual(['The a file', 'Accounts']);
});

test('bookmarks are added, nested and renamed, and a deletion is undone', async ({
  tool,
  page,
}) => {
  await tool.open('/edit-pdf-bookmarks', a);
  await tool.button('Next page').click();
  await tool.button('Add').click();
  await expect(page.getByLabel('Title of bookmark 2')).toBeFocused();
  await page.keyboard.type('Details');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('The end');
  await page.keyboard.press('ArrowUp');
  for (const action of ['Move in a level', 'Delete', 'Undo']) await tool.button(action).click();
  expect(await outlineOf(await tool.runAndDownload())).toEqual([
    'Chapter 1 → 1',
    '- Details → 2',
    'The end → 3',
  ]);
});

test('an attached file is listed, and comes out as it went in', async ({ tool, page }) => {
  await tool.open('/pdf-attachments', pictures.png, b, pictures.webp);
  await expect(page.getByText('This PDF has no attachments')).toBeVisible();
  await tool.add({ name: 'carrier.pdf', buffer: await tool.runAndDownload() });
  await page.getByLabel('Save attachments').check();
  await page.getByLabel('banner.webp').uncheck();
  expect(await tool.runAndDownload()).toEqual(pictures.png.buffer);
});
