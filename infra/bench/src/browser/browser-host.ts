import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '../host.ts';
import { checkedRun, type Contender } from '../race.ts';
import { megabytes, OURS } from '../report.ts';
import { firstLineOf, packageVersion } from '../versions.ts';
import type { Browser } from './browser.ts';
import { Chromium } from './chromium.ts';
import { firefoxPath, launchFirefox } from './firefox.ts';
import { ToolPage } from './tool-page.ts';
import { pdfLib, QPDF_PACKAGE, qpdfWasm } from './peers.ts';

const ROUTE = '/merge-pdf';
const MEMORY_TARGET_BYTES = 200e6;
const SAMPLE_INTERVAL_MS = 20;

const rivals = ['pdf-lib', 'qpdf-wasm'];

function versionsWith(program: string): string[] {
  return [firstLineOf(program, '--version'), ...['pdf-lib', QPDF_PACKAGE].map(packageVersion)];
}

async function contendersIn(browser: Browser, withPeers: boolean): Promise<Contender[]> {
  const ours = await ToolPage.open(browser, ROUTE);
  return withPeers ? [ours, await pdfLib(browser), await qpdfWasm(browser)] : [ours];
}

export const firefoxHost: Host = {
  name: 'Firefox',
  speedTargets: [{ rivals, ratio: 1 }],
  versions: () => versionsWith(firefoxPath()),
  start: async (running, withPeers) => contendersIn(await launchFirefox(running), withPeers),
};

export const browserHost: Host = {
  name: 'Chromium',
  speedTargets: [
    { rivals, ratio: 0.67 },
    { rivals, ratio: 0.333 },
  ],
  versions: () => versionsWith('chromium'),
  start: async (running, withPeers) => contendersIn(await Chromium.launch(running), withPeers),

  /** In a new browser, where no earlier run has grown the heaps already. */
  async judgeMemory(workload) {
    if (process.platform !== 'linux') {
      console.log("Chromium's memory: skipped, because it is read from Linux's /proc.\n");
      return undefined;
    }
    await using running = new AsyncDisposableStack();
    const browser = await Chromium.launch(running);
    const page = await ToolPage.open(browser, ROUTE);
    await browser.settle();

    const bytes = { empty: await browser.memoryBytes(), beforeRun: NaN, peak: NaN };
    const watched: Contender = {
      name: OURS,
      async run(files, output) {
        await page.choose(files);
        bytes.beforeRun = await browser.memoryBytes();
        const run = page.click();
        bytes.peak = await peakMemoryDuring(run, browser);
        await page.download(output);
        return run;
      },
    };
    await checkedRun(watched, workload);

    console.log(
      `Chromium's anonymous and shared memory (PSS): ${megabytes(bytes.empty)} on the empty page, ` +
        `${megabytes(bytes.beforeRun)} with the thumbnails drawn, ` +
        `${megabytes(bytes.peak)} at the peak of the merge.\n`,
    );
    const added = bytes.peak - bytes.beforeRun;
    return {
      subject: `${workload.name}, Chromium`,
      measured: `adds ${megabytes(added)}`,
      target: `under ${megabytes(MEMORY_TARGET_BYTES)}`,
      met: added < MEMORY_TARGET_BYTES,
    };
  },
};

async function peakMemoryDuring(work: Promise<unknown>, browser: Chromium): Promise<number> {
  const ended = work.then(() => true);
  let peak = 0;
  for (let isLastSample = false; !isLastSample;) {
    isLastSample = await Promise.race([ended, sleep(SAMPLE_INTERVAL_MS, false)]);
    peak = Math.max(peak, await browser.memoryBytes());
  }
  return peak;
}
