/** Each tool's page with a file in it, and its result. everyPage.spec.ts has the other pages. */
import { expect } from '@playwright/test';
import { catalogue } from '../src/catalogue/catalogue';
import { makePdf } from './support/makePdf';
import { pictures } from './support/pictures';
import { expectNoHardCodedString, PSEUDO } from './support/pseudoLocale';
import { takesPdfs } from './support/toolCases';
import { test } from './support/toolPage';

const pdf = await makePdf('1', 2, { title: '1' });
const OF_THE_FILE = /\S+\.(pdf|png|jpg|txt|md)\b|Helvetica|Type1/g;

test('no tool has a hard-coded string', async ({ tool: bench, page }) => {
  test.setTimeout(240_000);
  // One load for all, which keeps the engine compiled.
  await page.goto(`/${PSEUDO}`);
  for (const tool of catalogue) {
    await test.step(tool.slug, async () => {
      await page.locator(`main a[href="${tool.route}"]`).click();
      const input = page.getByTestId('file-input');
      await input.waitFor({ state: 'attached' });
      await expectNoHardCodedString(page, OF_THE_FILE);

      const file = takesPdfs(tool)
        ? { ...pdf, mimeType: 'application/pdf' }
        : tool.location === 'device'
          ? { name: '1.png', buffer: pictures.png.buffer, mimeType: 'image/png' }
          : {
              name: `1.${tool.slug === 'html-to-pdf' ? 'md' : 'txt'}`,
              buffer: Buffer.from('1'),
              mimeType: 'text/plain',
            };
      await input.setInputFiles(Array<typeof file>(Math.max(tool.minFiles, 1)).fill(file));
      await expect(bench.runButton).toBeVisible();
      await expect(page.locator('[data-state=opening]')).toHaveCount(0);
      await bench.settled();
      await expectNoHardCodedString(page, OF_THE_FILE);

      if (tool.location === 'device' && (await bench.runButton.isEnabled())) {
        await bench.runButton.click();
        await expect(bench.downloadLink.or(bench.error).first()).toBeVisible();
        await bench.settled();
        await expectNoHardCodedString(page, OF_THE_FILE);
      }
      await page.locator('header a[href="/"]').first().click();
    });
  }
});
