import { createHash } from 'node:crypto';
import { expect } from '@playwright/test';
import type { Tool } from '../../src/catalogue/catalogue';
import { pageCountOf, runThroughApi, TIMESTAMP, type ApiAnswer } from './api';
import type { Sample } from './makePdf';
import { lookOf } from './pictures';
import type { ToolCase } from './toolCases';
import { test, type ToolPage } from './toolPage';

const MILLIS_PER_RUN = 30_000;
/** Of 255. Renderers weigh text differently; a missing picture or line of large type is more. */
const LOOK_TOLERANCE = 20;

/** Moments of a run on the page at which a test may look at it. */
export interface Stops {
  whenSet?: (() => Promise<void>) | undefined;
  whenDone?: (() => Promise<void>) | undefined;
}

const digest = (answer: ApiAnswer) =>
  'error' in answer ? answer : { sha256: createHash('sha256').update(answer.bytes).digest('hex') };

/** A page is loaded, and its engine compiled, again only if a refusal has left files on it. */
async function showEmpty({ page, files }: ToolPage, { route }: Tool) {
  const address = `${route}?deterministicTimestamp=${TIMESTAMP}`;
  if (!page.url().endsWith(address) || (await files.count()) > 0) await page.goto(address);
}

async function runOnServer({ slug }: Tool, { options }: ToolCase, samples: Sample[]) {
  // Each count is a job for the server, and few cases ask for them.
  const pageCounts = options.length === 0 ? [] : await Promise.all(samples.map(pageCountOf));
  return runThroughApi(slug, samples, options(pageCounts));
}

async function runInBrowser(
  page: ToolPage,
  { set }: ToolCase,
  samples: Sample[],
  { whenSet, whenDone }: Stops,
): Promise<ApiAnswer> {
  await page.add(...samples);
  for (const sample of samples.filter(({ password }) => password)) await page.unlock(sample);
  await expect(page.page.locator('[data-state=locked]')).toHaveCount(0);
  // An editor has nothing to show for a file that is refused.
  if ((await page.files.first().locator('[data-state=refused]').count()) === 0) await set?.(page);
  await whenSet?.();
  if (await page.runButton.isEnabled()) await page.runButton.click();
  await expect(page.button('Working…')).toBeHidden({ timeout: MILLIS_PER_RUN });
  if (await page.downloadLink.isVisible()) {
    await whenDone?.();
    const bytes = await page.download();
    await page.button('Start over').click();
    return { bytes };
  }
  const error = await page.error.last().getAttribute('data-error-code');
  return { error: error ?? '' };
}

async function expectSameLook(browser: Buffer, jvm: Buffer, what: string) {
  const [drawn, wanted] = await Promise.all([lookOf(browser), lookOf(jvm)]);
  expect.soft([drawn.width, drawn.height], what).toEqual([wanted.width, wanted.height]);
  const differences = drawn.cells.map((cell, at) => Math.abs(cell - (wanted.cells[at] ?? 0)));
  expect.soft(Math.max(...differences), what).toBeLessThan(LOOK_TOLERANCE);
}

/**
 * Runs each list of files on the tool's page and through the API, and expects the same. Returns
 * how many gave a result, so that agreeing to fail cannot pass for success.
 */
export async function compareHosts(
  page: ToolPage,
  tool: Tool,
  toolCase: ToolCase,
  runs: Sample[][],
  stops: Stops = {},
): Promise<number> {
  test.setTimeout(test.info().timeout + runs.length * MILLIS_PER_RUN);
  let results = 0;
  for (const samples of runs) {
    await showEmpty(page, tool);
    const [browser, jvm] = await Promise.all([
      runInBrowser(page, toolCase, samples, stops),
      runOnServer(tool, toolCase, samples),
    ]);
    const what = `${tool.slug} on ${samples.map(({ name }) => name).join(', ')}`;
    // Each host draws pages with its own renderer.
    if (tool.slug === 'pdf-to-images' && 'bytes' in browser && 'bytes' in jvm) {
      await expectSameLook(browser.bytes, jvm.bytes, what);
    } else if (toolCase.likeness && 'bytes' in browser && 'bytes' in jvm) {
      expect
        .soft(await toolCase.likeness(browser.bytes), what)
        .toEqual(await toolCase.likeness(jvm.bytes));
    } else {
      expect.soft(digest(browser), what).toEqual(digest(jvm));
    }
    if ('bytes' in jvm) results++;
  }
  return results;
}
