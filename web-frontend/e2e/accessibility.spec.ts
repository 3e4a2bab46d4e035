/** Each tool's own page is looked at in everyTool.spec.ts. */
import { expect } from '@playwright/test';
import { makePdf, notAPdf } from './support/makePdf';
import { test } from './support/toolPage';
import { expectUsableOnEveryScreen } from './support/usable';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('axe finds nothing in the pages without files', async ({ tool, page }) => {
  for (const path of ['/', '/setup#token=unused', '/merge-pdf', '/privacy']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectUsableOnEveryScreen(tool);
  }
});

test('axe finds nothing with a locked file and a refused one', async ({ tool }) => {
  await tool.open('/merge-pdf', await makePdf('locked', 1, { password: 'open sesame' }), notAPdf);
  await expectUsableOnEveryScreen(tool);
});
