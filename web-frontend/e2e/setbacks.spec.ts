import { expect } from '@playwright/test';
import { damaged, makePdf, notAPdf } from './support/makePdf';
import { pagesOf } from './support/readPdf';
import { test } from './support/toolPage';

const plain = await makePdf('plain', 2);
const locked = await makePdf('locked', 1, { password: 'open sesame' });

test('a locked file asks for its password in place, until it is right', async ({ tool, page }) => {
  await tool.open('/merge-pdf', plain, locked);
  await tool.runButton.click();
  await expect(tool.error).toHaveAttribute('data-error-code', 'password_required');

  await tool.unlock({ ...locked, password: 'a guess' });
  await expect(tool.files.last().getByRole('alert')).toContainText('does not open this file');
  await tool.unlock(locked);
  await expect(tool.files.last()).toContainText('1 page');

  expect(await pagesOf(await tool.runAndDownload())).toEqual(['plain 1', 'plain 2', 'locked 1']);
  await expect(page.locator('[data-warning-code=protection_removed]')).toBeVisible();
});

test('a failure keeps the files and settings, and points at the field', async ({ tool, page }) => {
  await tool.open('/rotate-pdf', plain);
  const field = page.getByLabel('Pages to rotate');
  await page.getByLabel('Upside down').check();
  await field.fill('9');
  await tool.runButton.click();
  await expect(page.getByRole('alert')).toHaveAttribute('data-error-code', 'page_out_of_range');
  await expect(field).toHaveAttribute('aria-invalid', 'true');

  await field.fill('2');
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['plain 1', 'plain 2 @180']);
});

test('a file that is no PDF is named as the culprit and can be taken out', async ({ tool }) => {
  await tool.open('/merge-pdf', plain, notAPdf, await makePdf('more', 1));
  await expect(tool.files.nth(1).getByRole('alert')).toBeVisible();
  await tool.button('Remove notes.pdf').click();
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['plain 1', 'plain 2', 'more 1']);
});

test('a repaired file says that it was damaged', async ({ tool, page }) => {
  await tool.open('/repair-pdf', damaged(plain));
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['plain 1', 'plain 2']);
  await expect(page.locator('[data-warning-code=input_repaired]')).toBeVisible();
});

test('pages that pdf.js cannot show can still be chosen and run', async ({ tool, page }) => {
  await page.route('**/assets/pdfjs-*.js', (route) => route.abort());
  await tool.open('/delete-pdf-pages', plain);
  await expect(page.getByText('cannot be shown here')).toBeVisible();
  await tool.tile(1).click();
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['plain 2']);
});

test('an engine that failed to download is fetched again for the next run', async ({
  tool,
  page,
}) => {
  await page.route('**/engine-*.wasm', (route) => route.abort());
  await tool.open('/repair-pdf', plain);
  await tool.runButton.click();
  await expect(tool.error).toContainText('could not be loaded');

  await page.unrouteAll();
  expect(await pagesOf(await tool.runAndDownload())).toHaveLength(2);
});

test('Cancel stops the Worker mid-run, and the next run succeeds', async ({ tool, page }) => {
  const long = await makePdf('long', 1000);
  await tool.open('/merge-pdf', plain, ...Array.from({ length: 20 }, () => long));
  const worker = page.workers().find((worker) => worker.url().includes('engine.worker'));
  const stopped = worker?.waitForEvent('close');

  await tool.runButton.click();
  await page.waitForFunction(
    () => Number(document.querySelector('[role=progressbar]')?.ariaValueNow) > 0,
  );
  await tool.button('Cancel').dispatchEvent('click');
  await expect(page.getByText('Canceled.')).toBeVisible();
  await expect(tool.runButton).toBeFocused();
  expect(await stopped).toBeDefined();
  await expect(tool.files).toHaveCount(21);

  await tool.runButton.click();
  await expect(page.getByText('20,002 pages')).toBeVisible({ timeout: 40_000 });
});

test('a deterministicTimestamp that is no time is refused, not ignored', async ({ tool }) => {
  await tool.open('/repair-pdf?deterministicTimestamp=yesterday', plain);
  await tool.runButton.click();
  await expect(tool.error).toContainText('RFC 3339');
});

for (const route of ['/edit-pdf', '/pdf-attachments']) {
  test(`${route} offers to replace a file that is no PDF`, async ({ tool, page }) => {
    await tool.open(route, notAPdf);
    const choosing = page.waitForEvent('filechooser');
    await tool.button('Choose another file').click();
    const { name, buffer } = await makePdf('good', 1);
    await (await choosing).setFiles({ name, buffer, mimeType: 'application/pdf' });

    await expect(tool.files).toHaveText([/good\.pdf.*1 page/]);
  });
}
