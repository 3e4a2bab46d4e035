import { expect, type Page } from '@playwright/test';

export const PSEUDO = '?locale=pseudo';

/** Code, what the user gave, and the messages that the engine and the server write. */
const VERBATIM =
  'script, noscript, code, textarea, [translate=no], [data-error-code], [data-warning-code]';

/** Each text, label and title on the page, shown or not. */
function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate((verbatim) => {
    const names = ['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext'];
    return [...document.querySelectorAll('title, body *')]
      .filter((element) => !element.closest(verbatim))
      .flatMap((element) => [
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...[...names, 'alt', 'placeholder', 'title'].flatMap(
          (name) => element.getAttribute(name) ?? [],
        ),
      ]);
  }, VERBATIM);
}

/** `data` matches what the test itself put on the page. */
export async function expectNoHardCodedString(page: Page, data: RegExp): Promise<void> {
  const words = await wordsOn(page);
  expect(words.join()).toContain('é');
  const plain = words.filter((text) =>
    /[A-Za-z]{2}/.test(text.replace(/\{.*?\}/g, '').replace(data, '')),
  );
  expect.soft([...new Set(plain)], page.url()).toEqual([]);
}
