/** The live preview shows what will be saved, and never stands in the way of saving it. */
import { expect } from '@playwright/test';
import { makePdf } from './support/makePdf';
import { pagesOf } from './support/readPdf';
import { scratchFiles } from './support/scratch';
import { test, type ToolPage } from './support/toolPage';

const short = await makePdf('p', 3);
// Long enough to be previewed through a stand-in.
const long = await makePdf('long', 300);

/** Saves the result and opens it in a tool that, before it is set, shows a page as it is. */
async function expectPreviewIsSaved(tool: ToolPage, page: number) {
  await tool.fill({ 'Page shown': String(page) });
  const previewed = await tool.previewed('Result');
  const saved = { name: 'saved.pdf', buffer: await tool.runAndDownload() };
  await tool.open('/watermark-pdf', saved);
  await tool.fill({ 'Watermark text': '', 'Page shown': String(page) });
  expect((await tool.previewed('Result')) === previewed, 'the same pixels').toBe(true);
  return pagesOf(saved.buffer);
}

test('a page deep in a long file is previewed with the number it will get', async ({ tool }) => {
  await tool.open('/add-page-numbers-to-pdf', long);
  await tool.fill({ 'Text to print': '{filename}: ', 'Pages to work on': '3-' });
  await tool.button('+ Page').click();
  expect((await expectPreviewIsSaved(tool, 250))[249]).toMatch(/^long 250.*long.*: 248$/);
});

test('a side of a long booklet is previewed with the pages it will have', async ({
  tool,
  page,
}) => {
  await tool.open('/n-up-pdf', long);
  await page.getByLabel('Booklet').check();
  expect((await expectPreviewIsSaved(tool, 4))[3]).toMatch(/^long 4\s*long 297$/);
});

test('a character that no font has is named while it is typed', async ({ tool, page }) => {
  await tool.open('/watermark-pdf', short);
  const field = page.getByLabel('Watermark text');
  await field.fill('Draft 𓂀');
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('alert')).toContainText(
    'U+13080',
  );
  await expect(field).toHaveAttribute('aria-invalid', 'true');

  await field.fill('Draft');
  await expect(tool.error).toBeHidden();
  await expect(field).toHaveAttribute('aria-invalid', 'false');
});

test('a run does not wait for a preview that is stuck', async ({ tool, page }) => {
  await tool.open('/watermark-pdf', short);
  await tool.previewed('Result');
  await page.route('**/assets/resources/**', () => undefined);
  const fontAsked = page.waitForRequest('**/assets/resources/**');
  await tool.fill({ 'Watermark text': 'ลับ' });
  await fontAsked;

  await tool.fill({ 'Watermark text': 'Draft' });
  expect((await pagesOf(await tool.runAndDownload()))[0]).toContain('Draft');
});

test('compress runs nothing before it is asked to', async ({ tool, page }) => {
  await tool.open('/compress-pdf', short);
  await expect(tool.files.locator('img')).toBeVisible();
  await page.getByRole('radio', { name: 'Strong' }).check();
  await page.waitForTimeout(500);
  expect(await scratchFiles(page)).toEqual([]);

  await tool.button('Preview the quality').click();
  await expect(page.getByText('The file would be')).toBeVisible();
  expect(await scratchFiles(page)).toHaveLength(1);
});

test('a page of the result can be read before it is saved', async ({ tool, page }) => {
  await tool.open('/rotate-pdf', await makePdf('a', 3));
  await tool.runButton.click();
  await tool.button('Enlarge page 2').click();

  await expect(page.getByRole('dialog').locator('input')).toHaveValue('2');
  await expect(tool.pane('Result').locator('canvas')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(tool.button('Enlarge page 2')).toBeFocused();
});
