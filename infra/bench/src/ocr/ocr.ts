import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { apiCall, coldCommand } from '../converters/contenders.ts';
import { describeDuels, duel, type DuelPlan } from '../converters/duel.ts';
import { scratchFolder } from '../folders.ts';
import { checkedRun, type Contender } from '../race.ts';
import { megabytes, table, type Verdict } from '../report.ts';
import { serverProcess } from '../server.ts';
import { firstLineOf } from '../versions.ts';
import { workloadOf, type Workload } from '../workloads/workloads.ts';
import { peakDuring, total } from './memory.ts';
import { bind, scanSheets, type Sheet } from './scanner.ts';
import { countFound, pagesOf, wordsIn } from './words.ts';

const PAGES = 12;
const RATIO = 0.7;

const SHORT = 30;
const LONG = 300;
/** Two runs on one file differ by nearly so much. */
const SAME_MEMORY = 1.1;
/** A long scan must not save memory by reading less. */
const LEAST_SHARE_FOUND = 0.98;

const OCRMYPDF = coldCommand('ocrmypdf', 'ocrmypdf', (files, output) => [
  ...['--output-type', 'pdf', '-O0', ...files, output],
]);

/** A contender that notes how many of the printed words its last run found. */
interface Reader extends Contender {
  found: number;
  printed: number;
}

export async function benchmarkOcr(plan: DuelPlan): Promise<Verdict[]> {
  const peers = plan.withPeers ? [`ocrmypdf ${firstLineOf('ocrmypdf', '--version')}`] : [];
  describeDuels(plan, firstLineOf('tesseract', '--version'), ...peers);
  using scratch = scratchFolder();
  const sheets = await scanSheets(PAGES);
  const scanOf = async (pages: number) => {
    const file = join(scratch.path, `scan-${pages}.pdf`);
    await writeFile(file, await bind(sheets, pages));
    return workloadOf(`ocr, a scan of ${pages} pages`, [file]);
  };
  const ours = reader(apiCall('ocr'), sheets);
  const peer = reader(OCRMYPDF, sheets);
  const workload = await scanOf(PAGES);

  const verdicts = await duel({ workload, ours, peer, ratio: RATIO }, plan);
  if (plan.withPeers) verdicts.push(judgeWords(workload, ours, peer));
  return [...verdicts, await judgeMemory(ours, await scanOf(SHORT), await scanOf(LONG))];
}

function reader(contender: Contender, sheets: Sheet[]): Reader {
  return {
    name: contender.name,
    found: 0,
    printed: 0,
    async run(files, output) {
      const seconds = await contender.run(files, output);
      this.found = this.printed = 0;
      pagesOf(output).forEach((read, index) => {
        const printed = sheets[index % sheets.length]?.text ?? '';
        this.found += countFound(printed, read);
        this.printed += wordsIn(printed).length;
      });
      return seconds;
    },
  };
}

function judgeWords({ name }: Workload, ours: Reader, peer: Reader): Verdict {
  return {
    subject: name,
    measured: `${ours.found} of ${ours.printed} words found`,
    target: `at least the ${peer.found} of ${peer.name}`,
    met: ours.found >= peer.found,
  };
}

async function judgeMemory(ours: Reader, short: Workload, long: Workload): Promise<Verdict> {
  const rows = [];
  const peaks = [];
  for (const scan of [short, long]) {
    const peak = await peakDuring(serverProcess(), () => checkedRun(ours, scan));
    if (ours.found < LEAST_SHARE_FOUND * ours.printed) {
      throw new Error(`${scan.name}: only ${ours.found} of ${ours.printed} words were found`);
    }
    peaks.push(total(peak));
    rows.push([
      scan.name,
      ...[scan.bytes, peak.server, peak.sandboxes, total(peak)].map(megabytes),
    ]);
  }
  console.log(table(['Peak memory', 'File', 'Server', 'Sandboxes', 'Together'], rows));
  const growth = (peaks[1] ?? NaN) / (peaks[0] ?? NaN);
  return {
    subject: long.name,
    measured: `${growth.toFixed(2)} times the memory of ${short.pages} pages`,
    target: `at most ${SAME_MEMORY}`,
    met: growth <= SAME_MEMORY,
  };
}
