import { expect } from '@playwright/test';
import { catalogue, type ToolSlug } from '../src/catalogue/catalogue';
import { makePdf, notAPdf } from './support/makePdf';
import { caseOf, inCompany, sampleFor } from './support/toolCases';
import { test } from './support/toolPage';
import { expectUsable } from './support/usable';

const LONG_NAME = 'a_very_long_name_with_nowhere_to_break_the_line';
const locked = await makePdf('locked', 1, { password: 'open sesame' });

/** Every other tool's result is shown as merge's is. */
const RESULT_VIEWS = new Set<ToolSlug>([
  'merge',
  'split',
  'inspect',
  'compress',
  'bates',
  'extract-images',
  'pdf-to-images',
]);

const screens = {
  'a light desktop': { colorScheme: 'light' },
  'a dark phone': { colorScheme: 'dark', viewport: { width: 360, height: 740 } },
} as const;

for (const [screen, options] of Object.entries(screens)) {
  test.describe(`axe finds nothing on ${screen}`, () => {
    test.use({ ...options, contextOptions: { reducedMotion: 'reduce' } });

    test('in the pages without files', async ({ page }) => {
      for (const path of ['/', '/setup#token=unused', '/merge-pdf']) {
        await page.goto(path);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await expectUsable(page);
      }
    });

    test('with a locked file and a refused one', async ({ tool, page }) => {
      await tool.open('/merge-pdf', locked, notAPdf);
      await expectUsable(page);
    });

    for (const entry of catalogue) {
      test(`in ${entry.slug}`, async ({ tool, page }) => {
        const sample = await sampleFor(entry, LONG_NAME, { rich: true });
        await tool.open(entry.route, ...inCompany(entry, sample));
        await caseOf(entry).set?.(tool);
        await tool.settled();
        await expectUsable(page);
        if (!RESULT_VIEWS.has(entry.slug)) return;
        await tool.runButton.click();
        await expect(tool.downloadLink).toBeVisible();
        await expectUsable(page);
      });
    }
  });
}
