import { expect, type Page } from '@playwright/test';
import axeCore from 'axe-core';
import type { ToolPage } from './toolPage';

export const PHONE = { width: 360, height: 740 };

declare const axe: typeof axeCore;

/** Runs in the page. */
async function violations(): Promise<string[]> {
  const found = await axe.run({
    // Describing every element that passes takes as long as checking it.
    resultTypes: ['violations'],
    // WCAG 2.2's rule, which axe leaves off.
    rules: { 'target-size': { enabled: true } },
  });
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function expectUsable(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source);
  expect.soft(await page.evaluate(violations), page.url()).toEqual([]);
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page: Page) {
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
