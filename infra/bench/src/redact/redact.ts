import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Chromium } from '../browser/chromium.ts';
import { ToolPage } from '../browser/tool-page.ts';
import { CORPUS, scratchFolder } from '../folders.ts';
import { race, type Contender, type Rounds } from '../race.ts';
import { judgeGrowth, judgeSpeed, megabytes, OURS, timingTable, type Verdict } from '../report.ts';
import { describeCommit, describeMachine, firstLineOf, packageVersion } from '../versions.ts';
import { workloadOf } from '../workloads/workloads.ts';
import { MUPDF, mupdfRedacting } from './mupdf.ts';

export const BOOK = resolve(CORPUS, 'general/pdfjs-freeculture.pdf');
const TERM = 'Eldred';
const COPIES = 10;
const SPEED_TARGET = { rivals: [MUPDF], ratio: 2 };
const GROWTH_TARGET = 12;

export interface Plan extends Rounds {
  withPeers: boolean;
}

/** Redacts a name from a book, and from ten of it bound together. */
export async function benchmarkRedact(plan: Plan): Promise<Verdict[]> {
  console.log(describeMachine());
  console.log(`${OURS} ${describeCommit()}, ${plan.runs} runs after ${plan.warmups} to warm up`);
  console.log(`${firstLineOf('chromium', '--version')}; ${packageVersion(MUPDF)}\n`);

  await using running = new AsyncDisposableStack();
  const browser = await Chromium.launch(running);
  const ours = await ToolPage.open(browser, '/redact-pdf', { 'Find and remove': TERM });
  const peers = plan.withPeers ? [await mupdfRedacting(browser, TERM)] : [];
  const measure = async (file: string, rounds: Rounds) => {
    const workload = workloadOf('redact', [file]);
    const { pages, bytes } = workload;
    console.log(`${pages} pages, ${megabytes(bytes)}, “${TERM}” ${copiesIn(file)} times\n`);
    const left = new Map<string, number>();
    const contenders = [ours, ...peers].map((contender) => counted(contender, left));
    const timings = await race(contenders, workload, rounds);
    console.log(timingTable('Chromium', timings));
    console.log(`Copies left: ${[...left].map((entry) => entry.join(' ')).join(', ')}\n`);
    return timings;
  };

  const book = await measure(BOOK, plan);
  // The book has warmed both up.
  const shelf = await measure(boundTogether(running.use(scratchFolder()).path), {
    ...plan,
    warmups: 0,
  });
  return [
    ...(plan.withPeers ? [judgeSpeed('redact, Chromium', book, SPEED_TARGET)] : []),
    judgeGrowth(`redact, ${COPIES} times the pages`, book, shelf, GROWTH_TARGET),
  ];
}

/** Notes how often poppler still finds the term. Ours must leave none, and a peer remove some. */
function counted(contender: Contender, left: Map<string, number>): Contender {
  const { name } = contender;
  return {
    name,
    async run(files, output) {
      const seconds = await contender.run(files, output);
      const copies = copiesIn(output);
      if (copies > 0 && (name === OURS || files.every((file) => copiesIn(file) === copies))) {
        throw new Error(`${name} left ${copies} copies of the term`);
      }
      left.set(name, copies);
      return seconds;
    },
  };
}

function copiesIn(file: string): number {
  const text = execFileSync('pdftotext', ['-q', file, '-'], { maxBuffer: Infinity }).toString();
  return text.toLowerCase().split(TERM.toLowerCase()).length - 1;
}

/** Under one name, qpdf would let the copies share their content. */
function boundTogether(folder: string): string {
  const copies = Array.from({ length: COPIES }, (_, index) => join(folder, `${index}.pdf`));
  for (const copy of copies) symlinkSync(BOOK, copy);
  const shelf = join(folder, 'shelf.pdf');
  execFileSync('qpdf', ['--warning-exit-0', '--empty', '--pages', ...copies, '--', shelf]);
  return shelf;
}
