import { expect } from '@playwright/test';
import { makePdf } from './support/makePdf';
import { pagesOf } from './support/readPdf';
import { test } from './support/toolPage';

const [a, b, c] = await Promise.all([makePdf('a', 3), makePdf('b', 2), makePdf('c', 1)]);
const six = await makePdf('p', 6, { rich: true });

test('files are merged in the order they are dragged into, each with its range', async ({
  tool,
  page,
}) => {
  await tool.open('/merge-pdf', a, b, c);
  await page.getByLabel('Pages of a.pdf').fill('3-2');
  await tool.drag(tool.button('Move c.pdf'), tool.button('Move a.pdf'));
  await expect(tool.files).toContainText(['c.pdf', 'a.pdf', 'b.pdf']);
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['c 1', 'a 3', 'a 2', 'b 1', 'b 2']);
});

test('files can be reordered by keyboard, and each move is announced', async ({ tool, page }) => {
  await tool.open('/merge-pdf', b, c);
  await tool.button('Move b.pdf').press('Space');
  await expect(page.getByText('b.pdf is over position 1 of 2.')).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowDown');
    await expect(page.getByText('b.pdf is over position 2 of 2.')).toBeAttached({ timeout: 500 });
  }).toPass();
  await page.keyboard.press('Space');
  await expect(tool.files).toContainText(['c.pdf', 'b.pdf']);
});

test('a file can be dropped anywhere, and its name stays text', async ({ tool, page }) => {
  const name = '<img src=x> $t(app.name) {{size}}.pdf';
  await page.goto('/merge-pdf');
  await expect(tool.button('Choose PDFs or pictures')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { name, bytes: [...a.buffer] },
  );
  await page.locator('footer').dispatchEvent('drop', { dataTransfer });
  await expect(tool.files).toContainText([name]);
  await expect(tool.button(`Remove ${name}`)).toBeVisible();
  await expect(tool.files).toContainText(['3 pages']);
});

test('clicked pages and the range field stay in step', async ({ tool, page }) => {
  await tool.open('/extract-pdf-pages', six);
  const field = page.getByLabel('Pages to extract');
  await expect(tool.runButton).toBeDisabled();
  await tool.tile(2).click();
  await tool.tile(4).click({ modifiers: ['Shift'] });
  await tool.tile(6).click();
  await expect(field).toHaveValue('2-4, 6');

  await field.fill('last; 1 – 2');
  await expect(page.getByRole('option', { selected: true })).toHaveText(['1', '2', '6']);
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['p 6', 'p 1', 'p 2']);
});

test('a result is carried from tool to tool without a download', async ({ tool, page }) => {
  await tool.open('/merge-pdf', b, c);
  await tool.runButton.click();
  await page.getByRole('link', { name: /Delete pages/ }).click();
  await tool.tile(2).click();
  await tool.runButton.click();
  await page.getByRole('link', { name: /Rotate/ }).click();
  await page.getByLabel('Left, 90°').check();
  await tool.tile(2).click();
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['b 1', 'c 1 @270']);
});

test('a split is cut where the user clicks, and each part has its own download', async ({
  tool,
  page,
}) => {
  await tool.open('/split-pdf', six);
  await tool.tile(1).click();
  await tool.tile(4).click();
  await expect(page.getByLabel('Ranges', { exact: true })).toHaveValue('1, 2-4, 5-6');
  await tool.runButton.click();
  const parts = page.getByRole('link', { name: /^Download .+\.pdf$/ });
  await expect(parts).toHaveCount(3);
  expect(await pagesOf(await tool.download(parts.nth(1)))).toEqual(['p 2', 'p 3', 'p 4']);
});

test('pages of two files are organized by dragging and from the toolbar', async ({ tool }) => {
  await tool.open('/organize-pdf', a, c);
  await tool.drag(tool.tile(4), tool.tile(1));
  await tool.tile(2).click();
  for (const action of ['Rotate right', 'Duplicate', 'Insert a blank page', 'Delete', 'Undo']) {
    await tool.button(action).click();
  }
  const pages = await pagesOf(await tool.runAndDownload());
  expect(pages).toEqual(['c 1', 'a 1 @90', ' @90', 'a 1 @90', 'a 2', 'a 3']);
});

test('pages are organized by keyboard alone', async ({ tool, page }) => {
  await tool.open('/organize-pdf', a);
  await page.getByRole('listbox').focus();
  for (const key of ['Control+ArrowRight', 'Control+ArrowRight']) await page.keyboard.press(key);
  await expect(page.getByText('Moved to position 3 of 3.')).toBeAttached();
  for (const key of ['r', 'Home', 'Delete']) await page.keyboard.press(key);
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['a 3', 'a 1 @90']);
});

test('an inspection is shown in words', async ({ tool, page }) => {
  await tool.open('/inspect-pdf', six);
  await tool.runButton.click();
  const detail = (term: string) => page.locator(`dt:text-is("${term}") + dd`);
  await expect(detail('Title')).toHaveText('The p file');
  await expect(detail('Bookmarks')).toHaveText('3');
  await expect(detail('Form fields')).toHaveText('1');
  await expect(detail('Pages 1-6')).toHaveText('A4 · 210 × 297 mm');
});

test('a thousand pages keep few thumbnails in the DOM', async ({ tool, page }) => {
  await tool.open('/extract-pdf-pages', await makePdf('long', 1000));
  await expect(tool.tile(1).locator('img')).toBeVisible();
  expect(await tool.tiles.count()).toBeLessThan(80);

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight / 2));
  await expect(tool.tile(500).locator('img')).toBeVisible();
  expect(await tool.tiles.count()).toBeLessThan(80);

  await page.getByRole('listbox').press('End');
  await page.keyboard.press('Space');
  await expect(tool.tile(1000).locator('img')).toBeInViewport();
  expect(await pagesOf(await tool.runAndDownload())).toEqual(['long 1000']);
});
