import { expect, type Locator, type Page } from '@playwright/test';
import { asUploads } from './batchPage';
import type { Sample } from './makePdf';
import { expectNoSidewaysScroll } from './usable';

/** More than any page has stops, so that the focus has been all the way round. */
const MOST_TABS = 120;

/** Someone who has no pointer. Playwright's own `press` would put the focus where no key can. */
export class Keyboard {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Tabs until it has the focus, and expects that nothing hides it then. */
  async reach(target: Locator): Promise<void> {
    await expect(target).toBeEnabled();
    const element = await target.evaluateHandle((found) => found);
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const key = await element.evaluate(keyTowards);
      if (!key) break;
      await this.press(key);
    }
    await expect(target).toBeFocused();
    await expect
      .poll(() => element.evaluate(isInSight), `${String(target)} is in sight`)
      .toBe(true);
    await expectNoSidewaysScroll(this.page);
  }

  async use(target: Locator, key = 'Enter'): Promise<void> {
    await this.reach(target);
    await this.press(key);
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    return this.use(within.getByRole('button', { name, exact: true }));
  }

  link(name: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    return this.use(within.getByRole('link', { name, exact: true }));
  }

  async type(fields: Record<string, string>, within: Locator | Page = this.page): Promise<void> {
    for (const [label, text] of Object.entries(fields)) {
      await this.use(within.getByLabel(label, { exact: true }), 'ControlOrMeta+a');
      await this.page.keyboard.insertText(text);
    }
  }

  /** Through the browser's own dialog, which the control opens. */
  async choose(control: Locator, ...samples: Sample[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.use(control)]);
    await chooser.setFiles(asUploads(samples));
  }

  async download(link: Locator): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.use(link)]);
    return download.path();
  }
}

function keyTowards(target: Element): string | undefined {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  const isBehind =
    focused && focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBehind ? 'Shift+Tab' : 'Tab';
}

/** WCAG 2.4.11 asks that some of it shows. A hidden input shows through its label. */
function isInSight(target: Element): boolean {
  const shown = target.closest('label') ?? target;
  const { left, right, top, bottom } = shown.getBoundingClientRect();
  return [top + 4, (top + bottom) / 2, bottom - 4].some((y) =>
    shown.contains(document.elementFromPoint((left + right) / 2, y)),
  );
}
