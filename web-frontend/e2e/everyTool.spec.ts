/**
 * What holds for every device tool: it gives the same bytes, or the same refusal, in the browser and on
 * the JVM; it uploads nothing; and axe finds no fault. Loading a page and starting its Workers is
 * most of a test's time, so one visit shows all three.
 */
import { expect } from '@playwright/test';
import type { Tool, ToolSlug } from '../src/catalogue/catalogue';
import { compareHosts, type Stops } from './support/bothHosts';
import { corpusFor, hasCorpus } from './support/corpus';
import { damaged, makePdf, notAPdf, type Sample } from './support/makePdf';
import { pictures } from './support/pictures';
import { caseOf, deviceTools, inCompany, sampleFor, takesPdfs } from './support/toolCases';
import { test } from './support/toolPage';
import { TELLTALE, Traffic } from './support/traffic';
import { expectUsableOnEveryScreen } from './support/usable';

const LONG_NAME = 'a_very_long_name_with_nowhere_to_break_the_line';
const SECRET = `${TELLTALE}Confidential`;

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

async function richFor(tool: Tool): Promise<Sample> {
  if (!takesPdfs(tool)) return sampleFor(tool, LONG_NAME, {});
  const pdf = await makePdf('Résumé', 7, { rich: true, title: LONG_NAME, ...caseOf(tool).recipe });
  return { ...pdf, name: `Résumé ${LONG_NAME}.pdf` };
}

async function othersFor(tool: Tool): Promise<Sample[]> {
  if (!takesPdfs(tool)) return Object.values(pictures);
  return [damaged(await sampleFor(tool, 'damaged', {}))];
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const tool of deviceTools) {
  test(`${tool.slug} agrees with the API, uploads nothing and is usable`, async ({
    tool: toolPage,
    page,
    browserName,
  }) => {
    const traffic = new Traffic(page);
    function compareOn(files: Sample[], stops?: Stops): Promise<number> {
      const runs = files.map((file) => inCompany(tool, file));
      return compareHosts(toolPage, tool, caseOf(tool), runs, stops);
    }

    await test.step('on a rich file, with axe', async () => {
      const look = () => expectUsableOnEveryScreen(toolPage);
      const stops = { whenSet: look, whenDone: RESULT_VIEWS.has(tool.slug) ? look : undefined };
      // Firefox cannot be told to show the dark theme.
      expect(await compareOn([await richFor(tool)], browserName === 'firefox' ? {} : stops)).toBe(
        1,
      );
    });

    await test.step('on a locked file, once all its previews are drawn', async () => {
      async function whenSet() {
        await expect(page.locator('[data-location]')).toHaveAttribute('data-location', 'device');
        await expect(toolPage.files.filter({ hasText: SECRET }).locator('img')).toBeVisible();
        await toolPage.settled();
      }
      const secret = await sampleFor(tool, SECRET, { password: `${TELLTALE} sesame` });
      expect(await compareOn([secret], { whenSet })).toBe(1);
    });

    await test.step('on other made files', async () => {
      const others = await othersFor(tool);
      expect(await compareOn(others)).toBe(others.length);
    });

    await test.step('on the corpus', async (step) => {
      step.skip(!hasCorpus, 'Set PDFWORKS_CORPUS to a folder of PDFs with a MANIFEST.tsv');
      const files = corpusFor(tool.slug, caseOf(tool).corpus);
      const results = await compareOn(files);
      const refusals = files.length - results;
      console.log(`${tool.slug}: ${results} results and ${refusals} refusals compared`);
      expect(results).toBeGreaterThan(0);
    });

    await test.step('on a file that is no PDF', async () => {
      expect(await compareOn([notAPdf])).toBe(caseOf(tool).skipsUnreadable ? 1 : 0);
    });

    await test.step("with no request but for the site's own static files", () =>
      traffic.expectOnlyStaticFiles());
  });
}
