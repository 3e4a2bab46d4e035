import { statSync } from 'node:fs';
import { join } from 'node:path';
import { countPages } from './count-pages.ts';
import { scratchFolder } from './folders.ts';
import type { Workload } from './workloads/workloads.ts';

export interface Contender {
  name: string;
  /** Makes `output` of the files, and gives the seconds that the work itself took. */
  run(files: string[], output: string): Promise<number>;
}

export interface Rounds {
  warmups: number;
  runs: number;
}

export interface Timing {
  name: string;
  seconds: number[];
  outputBytes: number;
}

/** Takes turns, so that a slow spell of the machine falls on all contenders alike. */
export async function race(
  contenders: Contender[],
  workload: Workload,
  { warmups, runs }: Rounds,
): Promise<Timing[]> {
  const lanes = contenders.map((contender) => ({
    contender,
    timing: { name: contender.name, seconds: [] as number[], outputBytes: 0 },
  }));
  for (let round = -warmups; round < runs; round++) {
    for (const { contender, timing } of lanes) {
      const { seconds, outputBytes } = await checkedRun(contender, workload);
      if (round >= 0) timing.seconds.push(seconds);
      timing.outputBytes = outputBytes;
    }
  }
  return lanes.map(({ timing }) => timing);
}

/** Runs once, and fails unless every page arrived. */
export async function checkedRun(contender: Contender, workload: Workload) {
  using scratch = scratchFolder();
  const output = join(scratch.path, 'output.pdf');
  const seconds = await contender.run(workload.files, output);
  const pages = countPages(output);
  if (pages !== workload.pages) {
    throw new Error(`${contender.name} wrote ${pages} of ${workload.pages} pages`);
  }
  return { seconds, outputBytes: statSync(output).size };
}
