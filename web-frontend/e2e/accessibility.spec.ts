/** States that everyTool.spec.ts and everyPage.spec.ts do not reach. */
import { expect } from '@playwright/test';
import { makePdf, notAPdf } from './support/makePdf';
import { test } from './support/toolPage';
import { expectUsableOnEveryScreen } from './support/usable';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('axe finds nothing in a tool without files, or in the list of errors', async ({
  tool,
  page,
}) => {
  for (const path of ['/merge-pdf', '/ocr-pdf', '/docs/errors']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectUsableOnEveryScreen(tool);
  }
});

test('axe finds nothing with a locked file and a refused one', async ({ tool }) => {
  await tool.open('/merge-pdf', await makePdf('locked', 1, { password: 'open sesame' }), notAPdf);
  await expectUsableOnEveryScreen(tool);
});
