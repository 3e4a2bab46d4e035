import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CORPUS } from '../folders.ts';
import { race, type Contender, type Rounds } from '../race.ts';
import { judgeSpeed, OURS, type Verdict } from '../report.ts';
import { describeCommit, describeMachine, firstLineOf } from '../versions.ts';
import { workloadOf } from '../workloads/workloads.ts';
import { compressPage, ghostscript, server } from './contenders.ts';
import { fileTable, totalOf, type Row } from './totals.ts';

/** Each may take this many times as long as Ghostscript. */
const HOSTS = {
  server: { ratio: 1, start: () => Promise.resolve(server) },
  browser: { ratio: 2, start: compressPage },
};

export type CompressHost = keyof typeof HOSTS;
export const COMPRESS_HOSTS = Object.keys(HOSTS) as CompressHost[];

export interface CompressPlan extends Rounds {
  files: string[];
  hosts: CompressHost[];
  withPeers: boolean;
}

export function imageHeavyPdfs(): string[] {
  const folder = join(CORPUS, 'images');
  return globSync('*.pdf', { cwd: folder })
    .sort()
    .map((name) => join(folder, name));
}

export async function benchmarkCompress(plan: CompressPlan): Promise<Verdict[]> {
  describe(plan);
  await using running = new AsyncDisposableStack();
  const ours: { contender: Contender; ratio: number }[] = [];
  for (const host of plan.hosts) {
    ours.push({ contender: await HOSTS[host].start(running), ratio: HOSTS[host].ratio });
  }
  const contenders = ours.map(({ contender }) => contender);

  // On all files before any is timed, since each warms other decoders. A program starts cold anyway.
  await raceEach(plan.files, contenders, plan.warmups);
  const peers = plan.withPeers ? [ghostscript] : [];
  const rows = await raceEach(plan.files, [...peers, ...contenders], plan.runs);

  const total = totalOf(rows);
  console.log(fileTable([...rows, total]));
  if (!plan.withPeers) return [];
  return ours.map(({ contender: { name }, ratio }) =>
    judgeSpeed(`compress, ${name}`, total.timings, { rivals: [ghostscript.name], ratio }, name),
  );
}

async function raceEach(files: string[], contenders: Contender[], runs: number): Promise<Row[]> {
  const rows = [];
  for (const file of files) {
    const workload = workloadOf(basename(file), [file]);
    const timings = await race(contenders, workload, { warmups: 0, runs });
    rows.push({ name: workload.name, inputBytes: workload.bytes, timings });
  }
  return rows;
}

function describe({ files, hosts, runs, warmups, withPeers }: CompressPlan): void {
  console.log(describeMachine());
  console.log(`${OURS} ${describeCommit()}, ${runs} runs after ${warmups} to warm up`);
  if (hosts.includes('server')) console.log(firstLineOf('java', '--version'));
  if (hosts.includes('browser')) console.log(firstLineOf('chromium', '--version'));
  if (withPeers) console.log(`Ghostscript ${firstLineOf('gs', '--version')}, /ebook`);
  console.log(`\ncompress: ${files.length} files, level balanced\n`);
}
