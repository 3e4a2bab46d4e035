import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type * as PdfLib from 'pdf-lib';
import type { JSHandle, Page } from 'playwright-core';
import { qpdfArguments } from '../qpdf-arguments.ts';
import type { Contender } from '../race.ts';
import type { Browser } from './browser.ts';

/** Of the two builds on npm, the faster: @jspawn's takes twice as long on small objects. */
export const QPDF_PACKAGE = '@neslinesli93/qpdf-wasm';

export const PEER_PAGE = '<input type="file" multiple> <a download="output.pdf">Download</a>';

/** Lives in the page. */
export type Work = (files: File[]) => Promise<Blob>;

interface Qpdf {
  callMain(args: string[]): number;
  FS: {
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
  };
}

// The globals that the peers' scripts define in the page.
declare const PDFLib: typeof PdfLib;
declare const Module: (options: { locateFile(): string; noInitialRun: boolean }) => Promise<Qpdf>;

function pathOf(specifier: string): string {
  return fileURLToPath(import.meta.resolve(specifier));
}

/** With its fastest settings: no pauses for the event loop, and no object streams to compress. */
export async function pdfLib(browser: Browser): Promise<Contender> {
  const page = await pageWith(browser, 'pdf-lib/dist/pdf-lib.min.js');
  const merge = await page.evaluateHandle((): Work => async (files) => {
    const { PDFDocument, ParseSpeeds } = PDFLib;
    const merged = await PDFDocument.create();
    for (const file of files) {
      const bytes = await file.arrayBuffer();
      const source = await PDFDocument.load(bytes, { parseSpeed: ParseSpeeds.Fastest });
      for (const copy of await merged.copyPages(source, source.getPageIndices())) {
        merged.addPage(copy);
      }
    }
    const bytes = await merged.save({ useObjectStreams: false, objectsPerTick: Infinity });
    return new Blob([bytes as Uint8Array<ArrayBuffer>]);
  });
  return peer('pdf-lib', browser, page, merge);
}

/** One instance for all runs, with the inputs in its memory file system. */
export async function qpdfWasm(browser: Browser): Promise<Contender> {
  const page = await pageWith(browser, `${QPDF_PACKAGE}/dist/qpdf.js`);
  const wasm = readFileSync(pathOf(`${QPDF_PACKAGE}/dist/qpdf.wasm`), 'base64');
  await page.addScriptTag({ content: qpdfArguments.toString() });
  const merge = await page.evaluateHandle(async (wasmUrl): Promise<Work> => {
    const qpdf = await Module({ locateFile: () => wasmUrl, noInitialRun: true });
    const output = '/merged.pdf';
    return async (files) => {
      const inputs: string[] = [];
      for (const file of files) {
        const path = `/input-${inputs.length}.pdf`;
        qpdf.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
        inputs.push(path);
      }
      const status = qpdf.callMain(qpdfArguments(inputs, output));
      if (status !== 0) throw new Error(`qpdf ended with status ${status}`);
      const merged = new Blob([qpdf.FS.readFile(output)]);
      for (const path of [...inputs, output]) qpdf.FS.unlink(path);
      return merged;
    };
  }, `data:application/wasm;base64,${wasm}`);
  return peer('qpdf-wasm', browser, page, merge);
}

async function pageWith(browser: Browser, script: string): Promise<Page> {
  const page = await browser.newPage();
  page.on('console', (message) => {
    console.error(message.text());
  });
  await page.setContent(PEER_PAGE);
  await page.addScriptTag({ path: pathOf(script) });
  return page;
}

/** Times a peer inside its page, from the chosen files to a Blob. */
export function peer(name: string, browser: Browser, page: Page, work: JSHandle<Work>): Contender {
  return {
    name,
    async run(files, output) {
      await page.bringToFront();
      await page.setInputFiles('input', files);
      await browser.settle();
      const { seconds, url } = await work.evaluate(async (workInPage) => {
        const chosen = [...(document.querySelector('input')?.files ?? [])];
        const start = performance.now();
        const made = await workInPage(chosen);
        return { seconds: (performance.now() - start) / 1000, url: URL.createObjectURL(made) };
      });
      await browser.saveDownload(page, output, () =>
        page.locator('a').evaluate((link: HTMLAnchorElement, href) => {
          link.href = href;
          link.click();
          URL.revokeObjectURL(href);
        }, url),
      );
      await browser.collectGarbage(page);
      return seconds;
    },
  };
}
