import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { Chromium } from '../browser/chromium.ts';
import { ToolPage } from '../browser/tool-page.ts';
import type { Contender } from '../race.ts';
import { serverAddress, serverKey } from '../server.ts';

/** From its start to its end. */
export const ghostscript: Contender = {
  name: 'Ghostscript',
  async run(files, output) {
    const settings = ['-q', '-dSAFER', '-sDEVICE=pdfwrite', '-dPDFSETTINGS=/ebook'];
    const start = performance.now();
    await promisify(execFile)('gs', [...settings, '-o', output, ...files]);
    return (performance.now() - start) / 1000;
  },
};

/** From the first byte of the upload to the last of the answer. */
export const server: Contender = {
  name: 'Server',
  async run(files, output) {
    const body = new FormData();
    body.set('options', JSON.stringify({ level: 'balanced' }));
    for (const file of files) body.append('file', new Blob([await readFile(file)]), 'input.pdf');
    const headers = { Authorization: `Bearer ${serverKey()}` };

    const start = performance.now();
    const answer = await fetch(serverAddress('/v1/tools/compress'), {
      method: 'POST',
      headers,
      body,
    });
    const bytes = Buffer.from(await answer.arrayBuffer());
    const seconds = (performance.now() - start) / 1000;

    if (answer.status !== 200) {
      throw new Error(`The server answered ${answer.status}: ${bytes.toString()}`);
    }
    await writeFile(output, bytes);
    return seconds;
  },
};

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
