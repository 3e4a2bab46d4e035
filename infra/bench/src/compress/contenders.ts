import { Chromium } from '../browser/chromium.ts';
import { ToolPage } from '../browser/tool-page.ts';
import { apiCall, coldCommand } from '../converters/contenders.ts';
import type { Contender } from '../race.ts';

export const ghostscript = coldCommand('Ghostscript', 'gs', (files, output) => [
  ...['-q', '-dSAFER', '-sDEVICE=pdfwrite', '-dPDFSETTINGS=/ebook'],
  ...['-o', output, ...files],
]);

export const server = apiCall('compress', { level: 'balanced' }, 'Server');

/** The page starts at the level `balanced`. */
export async function compressPage(running: AsyncDisposableStack): Promise<Contender> {
  const browser = await Chromium.launch(running);
  const page = await ToolPage.open(browser, '/compress-pdf');
  return {
    name: 'Chromium',
    async run(files, output) {
      const seconds = await page.run(files, output);
      await browser.settle(); // Or it would take time from whoever is next.
      return seconds;
    },
  };
}
