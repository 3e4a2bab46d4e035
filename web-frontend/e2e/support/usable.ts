import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import type { ToolPage } from './toolPage';

const PHONE = { width: 360, height: 740 };

export async function expectUsable(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    // Describing every element that passes takes as long as checking it.
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect
    .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)))
    .toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${page.url()} scrolls sideways`).toBeLessThanOrEqual(0);
}

/** On a light desktop, as the page is, and then on a dark phone. */
export async function expectUsableOnEveryScreen(tool: ToolPage) {
  const { page } = tool;
  const desktop = page.viewportSize() ?? PHONE;
  await tool.settled();
  await expectUsable(page);
  await show(page, 'dark', PHONE);
  await tool.settled();
  await expectUsable(page);
  await show(page, 'light', desktop);
}

async function show(page: Page, colorScheme: 'light' | 'dark', size: typeof PHONE) {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(size);
  // Observers hear of the new size in one frame, and what they change is drawn in the next.
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    for (const change of document.getAnimations()) {
      if (change instanceof CSSTransition) change.finish();
    }
  });
}
