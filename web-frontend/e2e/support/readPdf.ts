import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Each page as pdf.js reads it: its text, then its rotation if it has one ("a 2 @90"). */
export async function pagesOf(pdf: Buffer): Promise<string[]> {
  const loading = getDocument({ data: new Uint8Array(pdf), verbosity: VerbosityLevel.ERRORS });
  const document = await loading.promise;
  const pages: string[] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { items } = await page.getTextContent();
    const text = items.map((item) => ('str' in item ? item.str : '')).join('');
    pages.push(page.rotate ? `${text} @${page.rotate}` : text);
  }
  await loading.destroy();
  return pages;
}

/** Each bookmark with its page, after a dash for each level below the top ("- Details → 2"). */
export async function outlineOf(pdf: Buffer): Promise<string[]> {
  const loading = getDocument({ data: new Uint8Array(pdf), verbosity: VerbosityLevel.ERRORS });
  const document = await loading.promise;
  const lines: string[] = [];
  async function list(items: Awaited<ReturnType<typeof document.getOutline>>, indent: string) {
    for (const { title, dest, items: children } of items) {
      const index = await document.getPageIndex(dest?.[0] as { num: number; gen: number });
      lines.push(`${indent}${title} → ${index + 1}`);
      await list(children as typeof items, `${indent}- `);
    }
  }
  await list(await document.getOutline(), '');
  await loading.destroy();
  return lines;
}
