import { basename, join } from 'node:path';
import type * as MuPdf from 'mupdf';
import type { Chromium } from '../browser/chromium.ts';
import { peer, PEER_PAGE, type Work } from '../browser/peers.ts';
import { BENCH } from '../folders.ts';
import type { Contender } from '../race.ts';
import { serverAddress } from '../server.ts';

export const MUPDF = 'mupdf';

/** Searches every page, redacts what it finds, and saves with garbage collection. */
export async function mupdfRedacting(browser: Chromium, term: string): Promise<Contender> {
  const page = await browser.newPage();
  // A module needs an origin. These requests are answered here, and never reach the server.
  const home = serverAddress('/mupdf/');
  await page.route(`${home}**`, (route) => {
    const url = route.request().url();
    return url === home
      ? route.fulfill({ body: PEER_PAGE, contentType: 'text/html' })
      : route.fulfill({ path: join(BENCH, 'node_modules/mupdf/dist', basename(url)) });
  });
  await page.goto(home);
  const redact = await page.evaluateHandle(
    async ([script, needle]): Promise<Work> => {
      const { PDFDocument } = (await import(script)) as typeof MuPdf;
      return async (files) => {
        const document = new PDFDocument(await new Blob(files).arrayBuffer());
        for (let index = 0, count = document.countPages(); index < count; index++) {
          const sheet = document.loadPage(index);
          const hits = sheet.search(needle, 'ignore-case');
          for (const quads of hits) sheet.createAnnotation('Redact').setQuadPoints(quads);
          if (hits.length > 0) sheet.applyRedactions();
          sheet.destroy();
        }
        const saved = document.saveToBuffer('garbage,compress');
        const redacted = new Blob([saved.asUint8Array() as Uint8Array<ArrayBuffer>]);
        saved.destroy();
        document.destroy();
        return redacted;
      };
    },
    [`${home}mupdf.js`, term] as const,
  );
  return peer(MUPDF, browser, page, redact);
}
