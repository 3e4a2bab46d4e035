import type { Page } from 'playwright-core';
import type { Contender } from '../race.ts';
import { OURS } from '../report.ts';
import { serverAddress } from '../server.ts';
import { TIMEOUT_MS, type Browser } from './browser.ts';

const LOAD_TIMEOUT_MS = 30_000;

/** What to type once the files are chosen, by the fields' labels. */
type Fields = Record<string, string>;

/** The product's own page for a tool, used as a person uses it. */
export class ToolPage implements Contender {
  readonly name = OURS;
  readonly #browser: Browser;
  readonly #page: Page;
  readonly #fields: Fields;

  private constructor(browser: Browser, page: Page, fields: Fields) {
    this.#browser = browser;
    this.#page = page;
    this.#fields = fields;
  }

  static async open(browser: Browser, route: string, fields: Fields = {}): Promise<ToolPage> {
    const page = await browser.newPage();
    await page.goto(serverAddress(route));
    await page.getByTestId('file-input').waitFor({ state: 'attached', timeout: LOAD_TIMEOUT_MS });
    return new ToolPage(browser, page, fields);
  }

  async run(files: string[], output: string): Promise<number> {
    await this.choose(files);
    const seconds = await this.click();
    await this.download(output);
    await this.#startOver();
    return seconds;
  }

  /** Ends when the thumbnails are drawn. */
  async choose(files: string[]): Promise<void> {
    await this.#page.bringToFront();
    await this.#page.getByTestId('file-input').setInputFiles(files);
    for (const [label, text] of Object.entries(this.#fields)) {
      await this.#page.getByLabel(label, { exact: true }).fill(text);
    }
    await this.#page.getByTestId('run').click({ trial: true });
    await this.#page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    await this.#browser.settle();
  }

  /** Gives the seconds from the click to the download link, by the page's own clock. */
  click(): Promise<number> {
    return this.#page.getByTestId('run').evaluate(clickAndTime, TIMEOUT_MS);
  }

  download(output: string): Promise<void> {
    const link = this.#page.getByTestId('download');
    return this.#browser.saveDownload(this.#page, output, () => link.click());
  }

  /** Not a reload, which would end the warm Workers. */
  async #startOver(): Promise<void> {
    await this.#page.getByRole('button', { name: 'Start over' }).click();
  }
}

/** Runs in the page. It observes rather than polls, to take no time from the run. */
function clickAndTime(button: HTMLElement, timeoutMs: number): Promise<number> {
  const { promise, resolve, reject } = Promise.withResolvers<number>();
  const timer = setTimeout(reject, timeoutMs, new Error('The run did not end'));
  const observer = new MutationObserver(() => {
    const failure = document.querySelector('[role=alert]')?.textContent;
    if (failure) reject(new Error(failure));
    if (document.querySelector('[data-testid=download]')) resolve(performance.now());
  });
  observer.observe(document.body, { subtree: true, childList: true });
  const start = performance.now();
  button.click();
  return promise
    .then((end) => (end - start) / 1000)
    .finally(() => {
      clearTimeout(timer);
      observer.disconnect();
    });
}
