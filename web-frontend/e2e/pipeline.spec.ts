import { expect } from '@playwright/test';
import { runThroughApi, TIMESTAMP } from './support/api';
import { addStep, asUploads, chooseForBatch, unzipped } from './support/batchPage';
import { makePdf, notAPdf } from './support/makePdf';
import { pictures } from './support/pictures';
import { pagesOf } from './support/readPdf';
import { test } from './support/toolPage';

test('the exported JSON gives the same bytes through the API, and imports as it was', async ({
  tool,
  page,
}) => {
  const files = [await makePdf('a', 2, { rich: true }), await makePdf('b', 1)];
  await tool.open(`/pipeline?deterministicTimestamp=${TIMESTAMP}`, ...files);
  await addStep(tool, 'page-numbers');
  await tool.fill({ 'Text to print': '/{page}' });
  await addStep(tool, 'merge');
  await tool.button('Move step 2, Merge PDF, up').click();
  await addStep(tool, 'watermark');
  await page.getByTestId('extra-input').setInputFiles(asUploads([pictures.png]));
  await addStep(tool, 'metadata');
  await tool.fill({ Title: 'Überblick' });

  const exportLink = page.getByRole('link', { name: 'Export' });
  const json = await tool.download(exportLink);
  const result = await tool.runAndDownload();
  expect(await pagesOf(result)).toEqual(['a 1/1', 'a 2/2', 'b 1/3']);

  await page.reload();
  const exported = { name: 'pipeline.json', buffer: json, type: 'application/json' };
  await page.getByTestId('import-input').setInputFiles(asUploads([exported]));
  await expect(page.getByLabel('Text to print')).toHaveValue('/{page}');
  expect((await tool.download(exportLink)).toString()).toBe(json.toString());

  const options = JSON.parse(json.toString()) as object;
  expect(await runThroughApi('pipeline', [pictures.png, ...files], options)).toEqual({
    bytes: result,
  });
});

test('a saved pipeline numbers a batch after a step that drops pages', async ({ tool, page }) => {
  await page.goto('/pipeline');
  await addStep(tool, 'delete-pages');
  await tool.fill({ 'Pages to delete': '1' });
  await addStep(tool, 'bates');
  await tool.fill({ Prefix: '#', Digits: '2' });
  await addStep(tool, 'extract-pages');
  await tool.fill({ 'Pages to extract': '1-2', 'Name for these steps': 'Draft' });
  await tool.button('Save').click();
  await tool.button('Rename Draft').click();
  await tool.fill({ 'New name for Draft': 'Production' });
  await page.keyboard.press('Enter');
  await expect(page.getByText('“Production” is saved')).toBeVisible();

  // One fails before it is counted, and one only after it has been stamped.
  await tool.open(
    '/batch',
    await makePdf('a', 3),
    await makePdf('b', 2),
    notAPdf,
    await makePdf('z', 3),
  );
  await chooseForBatch(tool, 'Production');
  const zip = unzipped(await tool.runAndDownload());
  await expect(page.getByRole('heading', { name: '2 of 4 done' })).toBeVisible();
  const pdfs = [...zip].filter(([path]) => path.endsWith('.pdf'));
  expect(await Promise.all(pdfs.map(([, pdf]) => pagesOf(pdf)))).toEqual([
    ['a 2#01', 'a 3#02'],
    ['z 2#03', 'z 3#04'],
  ]);
});
