/** What the app needs of a browser, what it does without, and what it leaves behind. */
import { truncate, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { makePdf } from './support/makePdf';
import { pagesOf } from './support/readPdf';
import { scratchFiles } from './support/scratch';
import { test, ToolPage } from './support/toolPage';

const sample = await makePdf('a', 1);

test("a tab's results outlast another tab's load, and go when it closes", async ({
  tool,
  context,
}) => {
  await tool.open('/rotate-pdf', sample);
  const result = await tool.runAndDownload();

  const other = await context.newPage();
  await other.goto('/rotate-pdf');
  await expect(other.getByRole('button', { name: 'Choose a PDF' })).toBeVisible();
  expect(await tool.download()).toEqual(result);
  expect(await scratchFiles(other)).toEqual([result.length]);

  await tool.page.close({ runBeforeUnload: true });
  await expect.poll(() => scratchFiles(other)).toEqual([]);
});

test('what a killed tab left behind goes on the next load', async ({ page, context }) => {
  const killed = new ToolPage(await context.newPage());
  await killed.page.addInitScript(() => {
    addEventListener('pagehide', (event) => event.stopImmediatePropagation());
  });
  await page.goto('/');
  await killed.open('/rotate-pdf', sample);
  const result = await killed.runAndDownload();
  await killed.page.close();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held))
    .toHaveLength(1);
  expect(await scratchFiles(page)).toEqual([result.length]);

  await page.reload();
  await expect.poll(() => scratchFiles(page)).toEqual([]);
});

test('on plain HTTP tools run in memory, up to the stated size', async ({
  tool,
  page,
  baseURL,
}, info) => {
  await tool.open(`${String(baseURL).replace('127.0.0.1', 'home-server.test')}/rotate-pdf`, sample);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText('in memory, on up to 250 MB')).toBeVisible();
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['a 1 @90']);

  const huge = info.outputPath('huge.pdf');
  await writeFile(huge, sample.buffer);
  await truncate(huge, 250_000_001);
  await page.getByTestId('file-input').setInputFiles(huge);
  await tool.runButton.click();
  await expect(tool.error.last()).toContainText('250 MB at most');
  await truncate(huge);
});

test('a browser without WasmGC is told so, and is offered no upload', async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto('/merge-pdf');
  await expect(page.getByRole('alert')).toContainText('This browser cannot run the tools');
  await expect(page.locator('input[type=file]')).toHaveCount(0);
});
