import { expect, type Page } from '@playwright/test';
import { addStep } from './support/batchPage';
import { makePdf } from './support/makePdf';
import { scratchFiles } from './support/scratch';
import { test, ToolPage } from './support/toolPage';
import { expectUsable } from './support/usable';

/** Every record in IndexedDB as text, with what its Blobs hold. */
function stored(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('pdfworks'));
    const texts = [];
    for (const name of database.objectStoreNames) {
      const records = await answer(database.transaction(name).objectStore(name).getAll());
      for (const record of records as object[]) {
        const blobs = Object.values(record)
          .flat()
          .filter((member) => member instanceof Blob);
        texts.push(await new Blob([JSON.stringify(record), ...blobs]).text());
      }
    }
    database.close();
    return texts;
  });
}

test('a result outlasts a reload, sealed, until local data is cleared', async ({
  tool,
  page,
  context,
}) => {
  await tool.open('/rotate-pdf', await makePdf('Zq7', 1));
  const result = await tool.runAndDownload();
  await page.getByRole('link', { name: 'Recent results and local data' }).click();
  const again = tool.button('Download Zq7-rotated.pdf');
  await expect(again).toBeVisible();
  await page.reload();
  expect(await tool.download(again)).toEqual(result);
  await expectUsable(page);

  const other = new ToolPage(await context.newPage());
  await other.page.goto('/local-data');
  await expect(other.page.getByText('None yet.')).toBeVisible();
  await page.getByLabel('Keep results for 24 hours').check();
  await expect(page.getByText('kept for 24 hours')).toBeVisible();
  await other.page.reload();
  expect(await other.download(other.button('Download Zq7-rotated.pdf'))).toEqual(result);

  await other.open('/pipeline', await makePdf('Zq7', 1));
  await addStep(other, 'rotate');
  await other.fill({ 'Name for these steps': 'Zq7 steps' });
  await other.button('Save').click();
  await expect(other.button('Zq7 steps')).toBeVisible();
  await other.runAndDownload();
  expect(await scratchFiles(page)).not.toEqual([]);
  expect((await stored(page)).length).toBeGreaterThan(4);
  expect((await stored(page)).join()).not.toMatch(/Zq7|%PDF/);

  await tool.button('Clear local data').click();
  await tool.button('Clear everything').click();
  await expect(page.getByText('Local data is cleared.')).toBeVisible();
  await expect(other.downloadLink).toBeHidden();
  expect([await stored(page), await scratchFiles(page)]).toEqual([[], []]);
});
