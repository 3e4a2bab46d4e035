import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { apiCall, coldCommand } from '../converters/contenders.ts';
import { describeDuels, duel, type DuelPlan } from '../converters/duel.ts';
import { scratchFolder } from '../folders.ts';
import type { Verdict } from '../report.ts';
import { firstLineOf } from '../versions.ts';
import { INVOICE_PAGES, makeInvoice } from './invoice.ts';

const RATIO = 0.3;

export async function benchmarkHtml(plan: DuelPlan): Promise<Verdict[]> {
  describeDuels(plan, firstLineOf('chromium', '--version'));
  using scratch = scratchFolder();
  const file = join(scratch.path, 'invoice.html');
  const invoice = makeInvoice();
  await writeFile(file, invoice);
  const workload = {
    name: `html, an invoice of ${INVOICE_PAGES} pages`,
    files: [file],
    pages: INVOICE_PAGES,
    bytes: invoice.length,
  };
  const peer = coldCommand('chromium', 'chromium', (_, output) => [
    ...['--headless', '--no-sandbox', '--disable-gpu', '--no-pdf-header-footer'],
    `--user-data-dir=${join(scratch.path, 'profile')}`,
    `--print-to-pdf=${output}`,
    pathToFileURL(file).href,
  ]);
  return await duel({ workload, ours: apiCall('html-to-pdf'), peer, ratio: RATIO }, plan);
}
